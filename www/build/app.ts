// What makes the site installable: icons, the web manifest and the service worker.
import { PNG } from "pngjs";
import { channels } from "../shared/hex.ts";
import { bundleScript } from "./bundle.ts";
import type { Description } from "./description.ts";
import { digest, type Files } from "./paths.ts";

/** A glider in three colours: column, row and colour of each cell. */
const GLIDER = [
  [1, 0, 0],
  [2, 1, 0],
  [0, 2, 2],
  [1, 2, 1],
  [2, 2, 1],
];
const ICON_SIZES = [180, 192, 512];

type Palette = Description["palettes"][number];

export function logo({ colors }: Palette, background = "none"): string {
  const cells = GLIDER.map(
    ([x, y, color]) => `<rect x="${3 + 9 * x}" y="${3 + 9 * y}" width="8" height="8" rx="2" fill="${colors[color]}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="6" fill="${background}"/>${cells.join("")}</svg>`;
}

/** The glider stays within the middle, which is all that a launcher's mask promises to show. */
function iconPng({ background, colors }: Palette, size: number): Uint8Array {
  const png = new PNG({ width: size, height: size });
  const pitch = size * 0.19;
  const [half, radius] = [pitch * 0.44, pitch * 0.2];
  for (let pixel = 0; pixel < size * size; pixel++) {
    let color = channels(background);
    for (const [x, y, index] of GLIDER) {
      const [dx, dy] = [(pixel % size) - (x - 1) * pitch, Math.floor(pixel / size) - (y - 1) * pitch].map((place) =>
        Math.max(Math.abs(place + 0.5 - size / 2) - half + radius, 0),
      );
      const coverage = Math.min(Math.max(radius - Math.hypot(dx, dy) + 0.5, 0), 1);
      if (coverage)
        color = channels(colors[index]).map((value, channel) => color[channel] + (value - color[channel]) * coverage);
    }
    png.data.set([...color, 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

/** Call last: the worker's cache is named after, and holds, everything in `files`. */
export async function addApp(files: Files, palette: Palette): Promise<void> {
  files.set("icon.svg", logo(palette, palette.background));
  for (const size of ICON_SIZES) files.set(`icon-${size}.png`, iconPng(palette, size));
  const icons = ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  );
  const manifest = {
    name: "Immigration",
    short_name: "Immigration",
    description: "A screensaver in which colours fight for ground",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: palette.background,
    theme_color: palette.background,
    icons,
    shortcuts: [
      { name: "Lab", url: "lab.html" },
      { name: "Arena", url: "arena.html" },
    ],
  };
  files.set("manifest.webmanifest", JSON.stringify(manifest, null, 2));

  const worker = await bundleScript("pages/service-worker.ts", files);
  const release = { id: digest(worker, ...files.values()), files: [...files.keys()] };
  files.set("service-worker.js", `const RELEASE=${JSON.stringify(release)};\n${worker}`);
}
