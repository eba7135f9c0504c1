// What the desktop program costs, beside the one file in Chromium on the same X display.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Browser, sleep } from "../support/browser.js";
import { Desktop, linkToCells } from "../support/desktop.js";
import { DIST } from "../support/programs.js";
import { cpuSeconds } from "./processes.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const ROUND = "?scene=frontier&seed=1";
const TURNS = 3;
/** The first seconds are for starting, the caption, and the pace to settle. */
const [STARTING_MS, SAMPLE_MS] = [11_000, 5000];

/** The percent of one core that all processes take, and that the X server takes of it. */
async function load(desktop) {
  await sleep(STARTING_MS);
  const used = () => [cpuSeconds(), cpuSeconds(desktop.server.pid)];
  const [start, before] = [performance.now(), used()];
  await sleep(SAMPLE_MS);
  const [all, server] = used().map((seconds, index) => (1e5 * (seconds - before[index])) / (performance.now() - start));
  return { own: all - server, server };
}

async function sampleProgram(desktop) {
  const saver = desktop.start(desktop.program, [ROUND]);
  const sample = await load(desktop);
  const kilobytes = readFileSync(`/proc/${saver.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  saver.kill();
  await saver.ended;
  return { ...sample, megabytes: kilobytes / 1024 };
}

async function sampleOneFile(desktop) {
  const browser = await new Browser().start("chromium", { env: { ...process.env, DISPLAY: desktop.env.DISPLAY } });
  try {
    await browser.open(`${pathToFileURL(join(DIST, "immigration-saver.html"))}${ROUND}`);
    await browser.keys("f");
    return await load(desktop);
  } finally {
    await browser.quit();
  }
}

/** A glider goes a cell in four generations, so its way tells the speed. The look makes each picture as dear as any. */
async function generationsASecond(desktop) {
  const link = linkToCells("bo$2bo$3o!", "look=glow&territory=on&cell-size=8&speed=15");
  const saver = desktop.start(desktop.program, [link, "--background", "black", "--palette", "red"]);
  const place = () => {
    const [time, { data, width }] = [performance.now(), desktop.screenshot()];
    const last = data.findLastIndex((level, index) => index % 4 === 0 && level > 240);
    return [time, Math.floor(last / 4 / width)];
  };
  await sleep(SAMPLE_MS);
  const first = place();
  await sleep(STARTING_MS);
  const [ms, pixels] = place().map((value, index) => value - first[index]);
  saver.kill();
  await saver.ended;
  return (4 * (pixels / 8)) / (ms / 1000);
}

function print(screen, name, samples, speed = "") {
  const of = (key) => (key in samples[0] ? figure(median(samples.map((sample) => sample[key]))) : "");
  printRow([screen, name, of("own"), of("server"), of("megabytes"), speed]);
}

async function onMonitors(monitors, measure) {
  const desktop = new Desktop();
  try {
    await desktop.startXorg(...monitors);
    await desktop.startWindowManager();
    await measure(desktop);
  } finally {
    await desktop.close();
  }
}

export async function benchDesktop() {
  if (process.platform !== "linux") return console.log("\nSkipped: the desktop program, which needs Linux.");
  const columns = [
    "Screen",
    "Program",
    "Percent of one core",
    "And the X server",
    "Most memory, MB",
    "Generations a second",
  ];
  printHeading("The desktop program, without a GPU", columns);
  await onMonitors([[1920, 1080, 0, 0]], async (desktop) => {
    const [program, oneFile] = await inTurns(TURNS, [sampleProgram, sampleOneFile], (sample) => sample(desktop));
    print("1920x1080", "`immigration`", program);
    print("1920x1080", "the one file in Chromium", oneFile);
  });
  await onMonitors(
    [0, 3840].map((left) => [3840, 2160, left, 0]),
    async (desktop) => {
      const [program] = await inTurns(TURNS, [sampleProgram], (sample) => sample(desktop));
      print("two of 3840x2160", "`immigration`", program, figure(await generationsASecond(desktop)));
    },
  );
}
