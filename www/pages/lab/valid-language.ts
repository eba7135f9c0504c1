// uPlot throws while it loads if the browser's language is no valid tag, as under the "C" locale.
try {
  new Intl.NumberFormat(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}

export {};
