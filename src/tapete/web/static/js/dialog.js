// The one sheet of paper that can lie over a screen.

import { find, h, icon, patch } from "./dom.js";
import { t } from "./words.js";

/**
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} Sheet
 * @property {string} name
 * @property {Child} title
 * @property {Child} [subtitle]
 * @property {Child} body
 * @property {Child} [buttons]
 * @property {() => void} close What closing it does.
 */

const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));

/** @param {Sheet | null} sheet */
export function showSheet(sheet) {
  if (sheet === null) {
    dialog.close();
    dialog.replaceChildren();
    return;
  }
  const heading = h(
    "header.heading",
    {},
    h(
      "div.grow",
      {},
      h("h2", { id: "dialog-title" }, sheet.title),
      sheet.subtitle && h("small", {}, sheet.subtitle),
    ),
    h("button.close", { "aria-label": t("page.close"), onclick: sheet.close }, icon("cross")),
  );
  const buttons = sheet.buttons && h("footer.actions", {}, sheet.buttons);
  const props = { key: sheet.name, "data-sheet": sheet.name, tabindex: -1, autofocus: true };
  // The body may scroll, which a keyboard can do only if it can stop there.
  const scrolls = { tabindex: 0, role: "group", "aria-labelledby": "dialog-title" };
  const section = h("section", props, heading, h("div.body", scrolls, sheet.body), buttons);
  patch(dialog, [section]);
  dialog.oncancel = (event) => {
    event.preventDefault();
    sheet.close();
  };
  dialog.onclick = (event) => {
    if (event.target === dialog) sheet.close();
  };
  if (!dialog.open) dialog.showModal();
  else if (!dialog.contains(document.activeElement)) find("#dialog > section").focus();
}
