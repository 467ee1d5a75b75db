// What the shared screen has both during a match and between matches.

import { h, icon } from "../dom.js";
import { t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { RoomPage } from "../room-page.js"
 */

/**
 * @param {RoomPage} page
 * @param {Child} title
 * @param {Child} subtitle
 */
export function sharedBar(page, title, subtitle) {
  const onclick = () => document.documentElement.requestFullscreen().catch(() => {});
  const label = t("page.screen.full");
  return h(
    "header.shared-bar",
    {},
    h("h1", {}, title),
    h("p.grow", {}, subtitle),
    page.connection.troubled && h("b.tag.light", { role: "alert" }, t("page.reconnecting")),
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      h("button", { onclick, "aria-label": label, title: label }, icon("screen")),
  );
}
