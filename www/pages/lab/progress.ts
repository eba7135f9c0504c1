/** How long the page may go without a turn. */
const SLICE_MS = 30;

/** Maps a long list a slice at a time, and shows how far it has come. */
export async function mapWithProgress<Item, Result>(
  items: Item[],
  bar: HTMLProgressElement,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let deadline = 0;
  try {
    for (const item of items) {
      if (performance.now() > deadline) {
        Object.assign(bar, { hidden: false, max: items.length, value: results.length });
        await new Promise((resolve) => setTimeout(resolve));
        deadline = performance.now() + SLICE_MS;
      }
      results.push(map(item));
    }
    return results;
  } finally {
    bar.hidden = true;
  }
}
