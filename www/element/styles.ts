/** Each document's sheets, by their text. A sheet works only in the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Gives a shadow root these styles. A move to another document takes them away. */
export function adoptStyles(root: ShadowRoot, texts: Iterable<string>): void {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, made);
  for (const text of texts) {
    const sheet = made.get(text) ?? new ownerDocument.defaultView.CSSStyleSheet();
    if (!made.has(text)) sheet.replaceSync(text);
    made.set(text, sheet);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
