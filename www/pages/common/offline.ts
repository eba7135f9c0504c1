/** Makes the site work offline. Only its own top-level pages do this, never an embed. */
export function keepOffline(): void {
  try {
    if (window.top === window) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  } catch {
    // A sandbox throws at the mere mention of a service worker. The site then works online.
  }
}
