/** Which renderer each element shows, by its one canvas. */
export function renderers() {
  return [...document.querySelectorAll("immigration-game")].map(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("canvas")].map((canvas) => (canvas.getContext("2d") ? "cpu" : "gpu")).join(),
  );
}

export function meanDifference({ data }, other) {
  return (data.reduce((sum, value, index) => sum + Math.abs(value - other.data[index]), 0) * 4) / 3 / data.length;
}
