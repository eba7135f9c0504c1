import labBuild from "#wasm/lab";
import { instantiate } from "../../shared/wasm.ts";
import { find } from "../common/dom.ts";
import { keepOffline } from "../common/offline.ts";
import { toastError } from "../common/toast.ts";
import { startBox } from "./design/box.ts";
import { Views } from "./views.ts";

async function start(): Promise<void> {
  const [rules, bench] = await Promise.all([instantiate(labBuild), startBox()]);
  const views = new Views(rules, bench);
  addEventListener("hashchange", () => views.followAddress());
  views.followAddress();
  keepOffline();
}

start()
  .catch(toastError)
  .finally(() => find("main").removeAttribute("aria-busy"));
