export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export function figure(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2);
}

/** The median, and half the distance between the quartiles as a share of it. */
export function summary(samples, unit = 1) {
  if (!samples?.length) return "";
  const sorted = samples.toSorted((a, b) => a - b);
  const quartile = (share) => sorted[Math.round(share * (sorted.length - 1))];
  const spread = (quartile(0.75) - quartile(0.25)) / 2;
  return median(samples) ? `${figure(median(samples) / unit)} ±${Math.round((100 * spread) / median(samples))}%` : "0";
}

export function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeading(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}

const goals = [];

/** Notes a goal for the closing table. `measured` is compared with `most`, or else with `least`. */
export function noteGoal(what, measured, { most, least }, unit = "", atBest = undefined) {
  const isMet = most ? measured <= most : measured >= least;
  goals.push([
    what,
    most ? `at most ${most}${unit}` : `at least ${least}${unit}`,
    figure(measured) + unit,
    isMet ? "met" : "**missed**",
    atBest ? figure(atBest) + unit : "",
  ]);
}

export function printGoals() {
  printHeading("Goals", ["What", "Goal", "Measured", "", "From the best runs"]);
  for (const goal of goals) printRow(goal);
}
