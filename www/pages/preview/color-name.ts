import { channels } from "../common/hex.ts";

/** Each name holds up to this hue, in degrees. */
const HUES: [number, string][] = [
  [14, "Red"],
  [36, "Orange"],
  [66, "Gold"],
  [150, "Green"],
  [178, "Teal"],
  [235, "Blue"],
  [290, "Violet"],
  [345, "Pink"],
];

/** An everyday name for a colour given as `#rrggbb`, so that a winner can be named in any palette. */
export function colorName(hex: string): string {
  const [red, green, blue] = channels(hex);
  const brightest = Math.max(red, green, blue);
  if (brightest - Math.min(red, green, blue) < 32) {
    if (brightest > 200) return "White";
    return brightest > 70 ? "Grey" : "Black";
  }
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return HUES.find(([limit]) => hue < limit)?.[1] ?? "Red";
}
