// Taking samples, and printing them as Markdown tables.

export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** The samples of each contestant. They take turns, and so share the machine's moods. */
export async function inTurns(turns, contestants, measure) {
  const samples = contestants.map(() => []);
  // The first turn only warms the compiler up.
  for (let turn = 0; turn <= turns; turn++) {
    for (const [index, contestant] of contestants.entries()) samples[index].push(await measure(contestant));
  }
  return samples.map((all) => all.slice(1));
}

export function figure(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(2);
}

export function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeading(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}
