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
