// Random actions on the real page, by mouse and by touch, against a plain model.
// `crates/immigration-lab/tests/integration/model` is the long form.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { canUndoAndRedo, choose, paste, placeOf, stroke, touch } from "../support/lab.js";
import { useBrowser } from "../support/suite.js";

const SIDE = 12;
const ACTIONS = 45;
const BLOCK = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

const indexOf = (x, y) => ((y + SIDE) % SIDE) * SIDE + ((x + SIDE) % SIDE);

/** A wrapping board of one colour, as a list of 0 and 1. */
class Model {
  now = { cells: Array(SIDE * SIDE).fill(0), generation: 0 };
  undos = [];
  redos = [];

  become(next) {
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.undos.push(this.now);
    [this.now, this.redos] = [next, []];
  }

  edit(change) {
    const cells = [...this.now.cells];
    change(cells);
    this.become({ ...this.now, cells });
  }

  step() {
    const cells = this.now.cells.map((cell, index, old) => {
      const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
      const block = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => old[indexOf(x + across, y + down)]));
      const alive = block.filter(Boolean).length;
      return Number(alive === 3 || (cell === 1 && alive === 4));
    });
    this.become({ cells, generation: this.now.generation + 1 });
  }

  travel(from, to) {
    to.push(this.now);
    this.now = from.pop();
  }
}

describe("the lab against a model", () => {
  const { browser, openFresh } = useBrowser();
  const devices = {
    mouse: {
      seed: 1970,
      drag: (from, to) => stroke(browser, from, to),
      async cancelledDrag(from, to) {
        const [start, end] = [await placeOf(browser, ...from), await placeOf(browser, ...to)];
        await browser.driver.actions().move(start).press().move(end).sendKeys(Key.ESCAPE).release().perform();
      },
    },
    touch: {
      seed: 1103,
      async drag(from, to) {
        await touch(browser, "Start", from);
        await touch(browser, "Move", to);
        await touch(browser, "End");
      },
      /** A pinch, or a touch that the system takes away. */
      async cancelledDrag(from, to) {
        await touch(browser, "Start", from);
        await touch(browser, "Move", to);
        if (from[0] % 2) await touch(browser, "Start", to, from);
        await touch(browser, from[0] % 2 ? "End" : "Cancel");
      },
    },
  };

  for (const [name, { seed, drag, cancelledDrag }] of Object.entries(devices)) {
    it(`agrees with it by ${name}`, async () => {
      let state = seed;
      const below = (limit) => {
        state = (state * 48271) % 2147483647;
        return state % limit;
      };
      const row = () => {
        const [x, y] = [below(SIDE - 4), below(SIDE - 1)];
        return [
          [x, y],
          [x + 3, y],
        ];
      };
      const model = new Model();
      const travel = async (button, from, to) => {
        if (!from.length) return;
        await browser.press(button);
        model.travel(from, to);
      };
      const actions = {
        async stroke() {
          const [from, to] = row();
          await choose(browser, "tool", "draw");
          await drag(from, to);
          model.edit((cells) => cells.fill(1 - cells[indexOf(...from)], indexOf(...from), indexOf(...to) + 1));
        },
        async cancel() {
          if (below(2)) await browser.press("Stamp Block");
          else await choose(browser, "tool", "draw");
          await cancelledDrag(...row());
        },
        async stamp() {
          const [from, to] = row();
          await browser.press("Stamp Block");
          await drag(to, from);
          model.edit((cells) => {
            for (const [x, y] of BLOCK) cells[indexOf(from[0] - x, from[1] - y)] = 1;
          });
        },
        async moveRowDown() {
          const [from, to] = row();
          await choose(browser, "tool", "select");
          await drag(from, to);
          await drag(from, [from[0], from[1] + 1]);
          model.edit((cells) => {
            for (let index = indexOf(...from); index <= indexOf(...to); index++)
              [cells[index], cells[index + SIDE]] = [0, cells[index] | cells[index + SIDE]];
          });
        },
        async step() {
          await browser.press("Step");
          model.step();
        },
        undo: () => travel("Undo", model.undos, model.redos),
        async undoAndRedo() {
          await actions.undo();
          await actions.cancel();
          await travel("Redo", model.redos, model.undos);
        },
        async reload() {
          await browser.reload();
          [model.undos, model.redos] = [[], []];
        },
      };

      await openFresh("lab.html");
      await paste(browser, `x = 0, y = 0, rule = B3/S23:T${SIDE},${SIDE}\n!`);
      await browser.reload();
      const played = [];
      for (let count = 0; count < ACTIONS; count++) {
        played.push(Object.keys(actions)[below(Object.keys(actions).length)]);
        await actions[played.at(-1)]();
        assert.deepEqual(
          [await browser.cells(), await browser.run((game) => game.generation), await canUndoAndRedo(browser)],
          [model.now.cells.join(""), model.now.generation, [model.undos.length > 0, model.redos.length > 0]],
          `${played}`,
        );
      }
      assert.equal(new Set(played).size, Object.keys(actions).length);
    });
  }
});
