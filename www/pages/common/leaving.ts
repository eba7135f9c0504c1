/** Has the browser ask before the page closes, whenever that might lose work. */
export function askBeforeLeaving(isWorkAtRisk: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!isWorkAtRisk()) return;
    event.preventDefault();
    // Chrome before 119 heeds only this.
    event.returnValue = true;
  });
}
