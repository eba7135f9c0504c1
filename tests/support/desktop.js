// The files of `make desktop`, and the displays that they are run on.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { eventually } from "./browser.js";
import { DIST, findProgram, unlessMissing } from "./programs.js";

export const DOWNLOAD = join(DIST, "download");
/** XScreenSaver and sway refuse to run as root. */
export const AS_USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
const XORG = "/usr/lib/xorg/Xorg";
const DUMMY_SCREEN = `Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 256000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 7680 2160
  EndSubSection
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
`;

/** A `skip` option for tests that need these programs. */
export function needing(...names) {
  return {
    skip: unlessMissing(Object.fromEntries(names.map((name) => [name, findProgram(name === "Xorg" ? XORG : name)]))),
  };
}

/** A new home folder with the program unpacked in it. All that is started in it ends with `close`. */
export class Desktop {
  #children = [];

  /** With a test, it is closed when that ends. */
  constructor(test) {
    this.home = mkdtempSync(join(tmpdir(), "immigration-"));
    execFileSync("tar", ["-xzf", join(DOWNLOAD, "immigration.tar.gz"), "-C", this.home]);
    chmodSync(this.home, 0o777);
    this.program = join(this.home, "immigration");
    this.env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8" };
    test?.after(() => this.close());
  }

  async close() {
    for (const child of this.#children.reverse()) {
      child.kill();
      child.kill("SIGCONT");
      await child.ended;
    }
    rmSync(this.home, { recursive: true, force: true });
  }

  /** Runs a program to its end. */
  run(program, parameters = [], options = {}) {
    return spawnSync(program, parameters, {
      env: this.env,
      cwd: this.home,
      encoding: "utf8",
      maxBuffer: 1 << 27,
      ...options,
    });
  }

  /** The child has `said`, which is its stderr so far, and `ended`, a promise of its exit code or signal. */
  start(program, parameters = [], options = {}) {
    const child = spawn(program, parameters, { env: this.env, cwd: this.home, ...options });
    child.said = "";
    child.stderr.on("data", (text) => {
      child.said += text;
    });
    child.ended = once(child, "exit").then(([code, signal]) => code ?? signal);
    this.#children.push(child);
    return child;
  }

  /** An X display of one monitor. */
  async startXvfb(size = "1280x720") {
    await this.#startX("Xvfb", ["-screen", "0", `${size}x24`]);
  }

  /** An X display whose monitors are each `[width, height, left, top]`. */
  async startXorg(...monitors) {
    writeFileSync(join(this.home, "xorg.conf"), DUMMY_SCREEN);
    await this.#startX(XORG, ["-config", join(this.home, "xorg.conf"), "-logfile", join(this.home, "xorg.log")]);
    const outputs = monitors.flatMap(([width, height, left, top], index) => {
      const [output, mode] = [`DUMMY${index}`, `mode${index}`];
      this.run("xrandr", ["--newmode", mode, "100", ...[width, height].flatMap((side) => Array(4).fill(`${side}`))]);
      this.run("xrandr", ["--addmode", output, mode]);
      return ["--output", output, "--mode", mode, "--pos", `${left}x${top}`];
    });
    execFileSync("xrandr", outputs, { env: this.env });
    // Only a query makes the driver call them connected.
    this.run("xrandr");
  }

  async #startX(server, parameters) {
    const child = this.start(server, [...parameters, "-displayfd", "1", "-nolisten", "tcp", "-ac", "-noreset"]);
    this.server = child;
    const [number] = await once(child.stdout, "data");
    // Made-up monitors have made-up sizes in millimetres.
    Object.assign(this.env, { DISPLAY: `:${`${number}`.trim()}`, WINIT_X11_SCALE_FACTOR: "1" });
  }

  async startWindowManager() {
    this.start("openbox");
    await eventually(() => this.run("xdotool", ["get_num_desktops"]).status === 0, "the window manager");
  }

  /** A Wayland compositor with no screen. Each line sets up one of its monitors. */
  async startSway(...outputs) {
    const lines = outputs.map((output, index) => `output HEADLESS-${index + 1} ${output}`);
    writeFileSync(join(this.home, "sway.conf"), ["xwayland disable", "swaybg_command -", ...lines].join("\n"));
    this.env.XDG_RUNTIME_DIR = this.home;
    const headless = { WLR_BACKENDS: "headless", WLR_RENDERER: "pixman", WLR_HEADLESS_OUTPUTS: `${outputs.length}` };
    // Otherwise sway 1.7 gives a stale screenshot of a fullscreen window on one of two monitors.
    this.start("sway", ["--config", "sway.conf", "-D", "damage=rerender"], {
      ...AS_USER,
      env: { ...this.env, ...headless },
    });
    const socket = (pattern) =>
      eventually(() => readdirSync(this.home).find((name) => pattern.test(name)), `${pattern}`);
    this.env.WAYLAND_DISPLAY = await socket(/^wayland-\d$/);
    this.env.SWAYSOCK = join(this.home, await socket(/^sway-ipc/));
  }

  /** All its monitors, as a PNG. Under Wayland that is in the desktop's own units. */
  screenshot() {
    const output = (program, ...parameters) => this.run(program, parameters, { encoding: "buffer" }).stdout;
    if (this.env.WAYLAND_DISPLAY) return PNG.sync.read(output("grim", "-s", "1", "-l", "0", "-"));
    const dump = output("xwd", "-root", "-silent");
    const [header, width, height, bits, stride, colors] = [0, 4, 5, 11, 12, 19].map((field) =>
      dump.readUInt32BE(4 * field),
    );
    const picture = new PNG({ width, height });
    for (let pixel = 0; pixel < width * height; pixel++) {
      const start = header + 12 * colors + Math.floor(pixel / width) * stride + (bits / 8) * (pixel % width);
      picture.data.writeUInt32BE(((dump.readUIntLE(start, 3) << 8) | 255) >>> 0, 4 * pixel);
    }
    return picture;
  }

  /** Waits for a screenshot that passes a check. With SCREENSHOTS naming a folder, it is kept there. */
  async untilSeen(name, check, beforeEach) {
    let picture;
    try {
      return await eventually(async () => {
        await beforeEach?.();
        picture = this.screenshot();
        return check(picture);
      }, name);
    } finally {
      if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), PNG.sync.write(picture));
    }
  }
}

/** The different colours in a rectangle of a picture. A board has hundreds, and a desktop a few. */
export function colorsIn({ data, width, height }, [columns = width, rows = height, left = 0, top = 0] = []) {
  const colors = new Set();
  for (let y = top; y < top + rows; y += 2) {
    for (let x = left; x < left + columns; x += 2) colors.add(data.readUInt32BE(4 * (y * width + x)));
  }
  return colors.size;
}

/** The box round the pixels of a colour, if there are any. */
export function boxOfColor({ data, width }, rgb) {
  let box;
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    if (data.readUIntBE(4 * pixel, 3) !== rgb) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    box ??= { left: x, right: x, top: y };
    Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), bottom: y });
  }
  return box;
}

/** The mean difference of a channel between two pictures. */
export function distance(one, other) {
  if (one.data.length !== other.data.length) return Number.POSITIVE_INFINITY;
  return one.data.reduce((sum, level, index) => sum + Math.abs(level - other.data[index]), 0) / one.data.length;
}

/** A link to some cells, which show as plain green squares of 16 px. */
export function linkToCells(rle, settings = "") {
  const plain =
    "look=tiles&camera=still&territory=off&afterglow=off&referee=off&cell-size=16&palette=lime&background=navy";
  return `https://example.com/?${plain}&${settings}#board=${encodeURIComponent(rle)}`;
}

export const [GREEN, NAVY] = [0x00ff00, 0x000080];
