/** The element's property for a setting: `cellSize` for `cell-size`. */
export function propertyName(setting: string): string {
  return setting.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
