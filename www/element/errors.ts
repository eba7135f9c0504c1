/** Fires an element's `error` event. */
export function fireError(host: HTMLElement, error: Error): void {
  host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
}
