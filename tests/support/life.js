// Careful plain JavaScript: the benchmark's rival, and an opinion of the rules that shares no code
// with the engine. Cells are a flat Uint8Array, 0 for dead; edges wrap.
const PLACES = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

function middleParent(places) {
  const distance = (a, b) => Math.hypot(PLACES[a][0] - PLACES[b][0], PLACES[a][1] - PLACES[b][1]);
  const spans = places.map((place) => places.filter((other) => other !== place).map((other) => distance(place, other)));
  const even = spans.findIndex(([one, other]) => one === other);
  const totals = spans.map(([one, other]) => one + other);
  return places[even >= 0 ? even : totals.indexOf(Math.min(...totals))];
}

const MIDDLE = Uint8Array.from({ length: 256 }, (_, live) => {
  const places = [...PLACES.keys()].filter((place) => (live >> place) & 1);
  return places.length === 3 ? middleParent(places) : 0;
});

export function plainLife(start, columns, rule = "B3/S23") {
  const [births, survivals] = rule
    .split("/")
    .map((part) => [...part.slice(1)].reduce((set, digit) => set | (1 << digit), 0));
  const rows = start.length / columns;
  const [around, votes, alive] = [new Uint8Array(8), new Uint8Array(9), Uint8Array.of(0, 1, 1, 1, 1, 1, 1, 1, 1)];
  let [now, next] = [Uint8Array.from(start), new Uint8Array(start.length)];

  function newborn(count) {
    let [winner, live] = [0, 0];
    for (let color = 0; color < 9; color++) votes[color] = 0;
    for (let place = 0; place < 8; place++) {
      votes[around[place]] += alive[around[place]];
      live |= alive[around[place]] << place;
    }
    for (let place = 0; place < 8; place++) if (votes[around[place]] > votes[winner]) winner = around[place];
    return count === 3 && votes[winner] === 1 ? around[MIDDLE[live]] : winner;
  }

  function stepRow(cells, target, up, row, down) {
    // Each column of three is summed once, and serves three cells.
    let west = alive[cells[up + columns - 1]] + alive[cells[row + columns - 1]] + alive[cells[down + columns - 1]];
    let middle = alive[cells[up]] + alive[cells[row]] + alive[cells[down]];
    for (let x = 0; x < columns; x++) {
      const e = x + 1 === columns ? 0 : x + 1;
      const east = alive[cells[up + e]] + alive[cells[row + e]] + alive[cells[down + e]];
      const cell = cells[row + x];
      const count = west + middle + east - alive[cell];
      target[row + x] = cell * ((survivals >> count) & 1);
      if ((births >> count) & 1 & ~alive[cell]) {
        const w = x === 0 ? columns - 1 : x - 1;
        around[0] = cells[up + x];
        around[1] = cells[up + e];
        around[2] = cells[row + e];
        around[3] = cells[down + e];
        around[4] = cells[down + x];
        around[5] = cells[down + w];
        around[6] = cells[row + w];
        around[7] = cells[up + w];
        target[row + x] = newborn(count);
      }
      west = middle;
      middle = east;
    }
  }

  return {
    cells: () => now,
    step() {
      for (let y = 0; y < rows; y++)
        stepRow(now, next, ((y + rows - 1) % rows) * columns, y * columns, ((y + 1) % rows) * columns);
      [now, next] = [next, now];
    },
  };
}
