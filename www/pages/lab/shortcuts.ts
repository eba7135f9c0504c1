import { action, type Shortcuts } from "../common/shortcuts.ts";

const tool = (name: string): string => `[name=tool][value=${name}]`;

export const SHORTCUTS: Shortcuts = {
  " ": action("play"),
  n: action("step"),
  b: action("back"),
  d: tool("draw"),
  e: tool("erase"),
  s: tool("select"),
  a: tool("ask"),
  h: tool("pan"),
  r: action("turn"),
  m: action("mirror"),
  c: action("recolor"),
  delete: action("delete"),
  backspace: action("delete"),
  escape: action("done"),
  "+": action("zoom-in"),
  "=": action("zoom-in"),
  "-": action("zoom-out"),
  0: action("fit"),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((color) => [color, `[name=ink][value="${color}"]:enabled`])),
};
