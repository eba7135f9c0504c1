// Drawing on the lab's board as a person does.

/** Where a cell of the fitted board is in the window. */
export function placeOf(browser, x, y) {
  return browser.run(
    (game, x, y) => {
      const { left, top, width } = game.shadowRoot.querySelector("canvas").getBoundingClientRect();
      const cell = width / game.columns;
      return { x: Math.round(left + (x + 0.5) * cell), y: Math.round(top + (y + 0.5) * cell), duration: 0 };
    },
    x,
    y,
  );
}

/** Presses on the first cell, drags through the rest, and lets go. */
export async function stroke(browser, ...cells) {
  const [first, ...rest] = await Promise.all(cells.map((cell) => placeOf(browser, ...cell)));
  const actions = browser.driver.actions().move(first).press();
  for (const place of rest) actions.move(place);
  await actions.release().perform();
}

export function choose(browser, name, value) {
  return browser.find(`[name=${name}][value="${value}"]`).click();
}

/** Each live cell as `column,row=colour`. */
export function liveCells(browser) {
  return browser.run((game) =>
    [...game.getCells()]
      .flatMap((color, index) =>
        color ? [`${index % game.columns},${Math.floor(index / game.columns)}=${color}`] : [],
      )
      .join(" "),
  );
}

export async function pasteFile(browser, text) {
  await browser.press("Files");
  await browser.set("#pasted", text);
  await browser.press("Load");
}

export async function goTo(browser, generation) {
  await browser.run((_, generation) => {
    document.querySelector("#generation").value = generation;
    document.querySelector(".go-to").requestSubmit();
  }, generation);
  await browser.until((game, generation) => game.generation === generation, generation);
}

/** Chromium only: starts, moves, ends or cancels a touch, with a finger on each of some cells. */
export async function touch(browser, phase, ...cells) {
  const places = await Promise.all(cells.map((cell) => placeOf(browser, ...cell)));
  const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
  await browser.devtools("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
}

/** Pastes text on the page, as Ctrl+V does. */
export function paste(browser, text) {
  return browser.run((_, text) => {
    const event = new Event("paste", { bubbles: true });
    const clipboardData = { files: [], getData: () => text };
    document.body.dispatchEvent(Object.assign(event, { clipboardData }));
  }, text);
}

/** Whether Undo, and Redo, can be pressed. */
export function canUndoAndRedo(browser) {
  return browser.run(() => ["undo", "redo"].map((name) => !document.querySelector(`[data-action=${name}]`).disabled));
}

/** Waits until the saved boards have these names, joined by commas. */
export function untilSavedNames(browser, expected) {
  return browser.until(
    (_, expected) =>
      `${[...document.querySelectorAll(".saved .card:not(.deleted) input")].map(({ value }) => value)}` === expected,
    expected,
  );
}
