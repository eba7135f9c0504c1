/** A name for a download, from the letters and digits of a board's. */
export function fileName(name: string, extension: string): string {
  const words = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${words.slice(0, 60) || "board"}.${extension}`;
}
