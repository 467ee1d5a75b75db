// The QR code, the code and the link by which others come in.

import { h, icon } from "./dom.js";
import { t } from "./words.js";

/** @import { RoomPage } from "./room-page.js" */

const COPIED_MS = 2500;
let copiedUntil = 0;

/** @param {RoomPage} page */
export function invitation(page) {
  const copied = Date.now() < copiedUntil;
  const letters = [...page.code].map((letter) => h("b", {}, letter));
  return h(
    "section.invite",
    {},
    h("img.qr", { src: `/r/${page.code}/qr.svg`, alt: t("page.qr", { link: page.link }) }),
    h(
      "div.grow",
      {},
      h("small", {}, t("page.scan_or_type")),
      h("p.code", { vars: { letters: letters.length } }, letters),
      h("small.address", {}, page.link.replace("http://", "")),
      h(
        "button.link",
        { key: "copy", onclick: () => copy(page) },
        icon(copied ? "check" : "copy"),
        t(copied ? "page.copied" : "page.copy_invitation"),
      ),
    ),
  );
}

/**
 * Plain http has no clipboard API, so this selects the text and copies it the old way.
 * @param {RoomPage} page
 */
function copy(page) {
  const text = t("page.invitation", { link: page.link });
  const field = /** @type {HTMLTextAreaElement} */ (h("textarea.unseen", { readonly: true }, text));
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (!copied) return page.tell([text]);
  copiedUntil = Date.now() + COPIED_MS;
  page.draw();
  setTimeout(page.draw, COPIED_MS + 50);
}
