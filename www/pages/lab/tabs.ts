import { onKeyDown } from "../../shared/keys.ts";
import { find, findAll } from "../common/dom.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function bindTabs(): void {
  const tabs = findAll("[role=tab]");
  const choose = (chosen: HTMLElement): void => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", `${tab === chosen}`);
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => choose(tab));
    onKeyDown(tab, ({ key }) => {
      if (!STEPS[key]) return;
      const next = tabs[(index + STEPS[key] + tabs.length) % tabs.length];
      next.focus();
      next.click();
    });
  });
  choose(tabs[0]);
}
