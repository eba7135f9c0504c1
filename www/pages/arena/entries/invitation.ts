import { Fullscreen } from "../../../shared/fullscreen.ts";
import { bindActions, find, setText } from "../../common/dom.ts";
import { PAGE } from "../address.ts";
import { qrCode } from "../parts.ts";

/** The way to the design page, for a room to scan or to type. */
export function bindInvitation(): void {
  const panel = find(".invitation");
  const fullscreen = new Fullscreen(panel, () => {});
  find(".qr-code", panel).append(qrCode(PAGE));
  setText(find(".page-address", panel), PAGE.replace(/^https:\/\//, ""));
  find(".if-local", panel).hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  bindActions({ enlarge: () => fullscreen.toggle() }, panel);
}
