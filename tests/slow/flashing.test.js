// No second of any picture goes past the limit of WCAG 2.3.1, measured on the engine's pixels.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import description from "../../www/generated/description.json" with { type: "json" };
import { LOOKS } from "../support/engine.js";
import {
  dissolvingBar,
  dissolvingLetters,
  finaleFlashingShare,
  LIMIT,
  measureFlashing,
  stripes,
} from "../support/flashing.js";

const CASES = Number(process.env.FUZZ_CASES ?? 40);
/** A soup flashes most in its second second, and smooth motion has the most rises and falls. */
const START = { seconds: 2.2, framesASecond: 60 };
const NEW_ROUND = { seconds: 3.5, framesASecond: 60, fades: true };
const SMALL = { screen: [512, 288], seconds: 3, framesASecond: 30 };

async function assertSafe(values, options) {
  const measured = await measureFlashing(values, options);
  assert.ok(measured.share <= LIMIT, `${JSON.stringify(values)}: ${measured.share}`);
  return measured;
}

/** Also checks that there was something to guard against. */
async function assertGuarded(values, options) {
  const allowed = await measureFlashing({ ...values, flashing: "allow" }, options);
  assert.ok(allowed.share > LIMIT && !allowed.wasGuarded, `${JSON.stringify(values)}, allowed: ${allowed.share}`);
  assert.ok((await assertSafe(values, options)).wasGuarded);
}

describe("with no need of the flash guard, the limit holds", () => {
  const assertCalm = async (values, options) => {
    const { share, wasGuarded } = await assertSafe(values, options);
    assert.ok(!wasGuarded, `${JSON.stringify(values)}: ${share}`);
    return share;
  };

  it("at the defaults, in each look", async () => {
    for (const look of LOOKS) {
      for (const colors of [2, 3]) {
        assert.ok((await assertCalm({ look, colors, seed: 1 }, NEW_ROUND)) > 0, "The meter saw nothing.");
      }
    }
  });

  it("in every scene, and in a finale", async () => {
    for (const { name } of description.scenes) {
      await assertCalm({ scene: name, seed: 0 }, NEW_ROUND);
    }
    for (const values of [{}, { palette: "paper", colors: 8 }, { "cell-size": 16 }]) {
      const share = await finaleFlashingShare({ scene: "frontier", ...values, seed: 0 });
      assert.ok(share <= LIMIT, `${JSON.stringify(values)}: ${share}`);
    }
  });

  it("while the camera glides in on a fight", async () => {
    await assertCalm({ scene: "frontier", seed: 1 }, { from: 30, seconds: 14, framesASecond: 30 });
  });

  it("while words dissolve", async () => {
    for (const look of LOOKS) await assertCalm({ look, seed: 1 }, { ...START, ...dissolvingLetters() });
  });
});

describe("the flash guard keeps the limit", () => {
  for (const look of LOOKS) {
    it(`in ${look}, for fast boards and for stripes that are built to flash`, async () => {
      await assertGuarded({ look, speed: 30, "cell-size": 40, seed: 1 }, START);
      await assertGuarded({ look, rule: "Seeds", speed: 30, "cell-size": 20, seed: 1 }, SMALL);
      const upright = stripes(64, 36, (x) => x % 4 < 2);
      for (const pattern of [stripes(), upright]) await assertGuarded({ look }, { ...START, pattern });
    });
  }

  it("for cells of any size, whatever their place among its probes", async () => {
    for (const size of [1, 2, 3, 4, 6, 12, 24]) {
      const [columns, rows] = SMALL.screen.map((pixels) => 4 * Math.ceil(pixels / size / 4));
      const halves = stripes(columns, rows, (x, y) => x % 4 < 2 && y < rows / 2);
      for (const pattern of [stripes(columns, rows), halves]) {
        await assertSafe({ "cell-size": size, speed: 30, palette: "white,white" }, { ...SMALL, pattern });
      }
    }
  });

  it("for saturated red, which counts though it is dark", async () => {
    await assertGuarded({ palette: "#900,#900", background: "black" }, { ...SMALL, pattern: stripes() });
  });

  it("for a solid logo as it dissolves", async () => {
    await assertSafe({ look: "drops", palette: "paper", seed: 1 }, { framesASecond: 30, ...dissolvingBar(160) });
  });

  it("whatever a script does in each frame", async () => {
    const cells = (color) => new Uint8Array(64 * 36).fill(color);
    const scripts = [
      (engine) => engine.step(),
      (engine, frame) => frame > 10 && engine.step(),
      (engine, frame) => engine.reseed(frame),
      (engine, frame) => engine.setCells(cells(frame % 2)),
    ];
    for (const onFrame of scripts) await assertGuarded({}, { ...SMALL, pattern: stripes(), isPaused: true, onFrame });
  });

  it("while the screen is resized in every frame", async () => {
    for (const look of LOOKS) {
      const onFrame = (engine, frame) => engine.setScreen(512 + (frame % 2), 288, 1);
      await assertGuarded({ look, speed: 10 }, { ...SMALL, framesASecond: 60, pattern: stripes(), onFrame });
    }
  });

  it(`for ${CASES} random settings`, async () => {
    const choicesOf = (wanted) => description.settings.find(({ name }) => name === wanted).choices;
    let guarded = 0;
    for (let seed = 0; seed < CASES; seed++) {
      const lots = [...createHash("sha256").update(`${seed}`).digest()];
      const any = (...choices) => choices[lots.pop() % choices.length];
      const values = {
        seed,
        look: any(...LOOKS),
        camera: any(...choicesOf("camera")),
        opening: any("soup", "homelands", "spiral", "mirror", "colonies"),
        palette: any(...description.palettes.map(({ name }) => name), "red,#f01", "white,black"),
        background: any("", "", "white", "black", "red"),
        rule: any("B3/S23", "B3/S23", "B2/S", "B1/S", "B1357/S1357", "B34/S34", "B3678/S34678", "B234/S"),
        speed: any(7, 10, 15, 20, 30, 60, 200, 1000),
        "cell-size": any(1, 2, 3, 5, 8, 12, 20, 33, 40),
        density: any(5, 30, 50, 80),
        colors: any(2, 3, 8),
        territory: any("on", "off"),
        afterglow: any("on", "off"),
      };
      guarded += (await assertSafe(values, { ...SMALL, framesASecond: any(15, 30, 60) })).wasGuarded;
    }
    assert.ok(guarded > CASES / 4, `${guarded}`);
  });
});
