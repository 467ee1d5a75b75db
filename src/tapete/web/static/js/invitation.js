// The QR code, the code and the link by which others come in.

import { pause, requestAt } from "./api.js";
import { copyText } from "./clipboard.js";
import { h, icon } from "./dom.js";
import { qrCode, troubleSheet } from "./trouble.js";
import { t } from "./words.js";

/**
 * @import { Addresses } from "./trouble.js"
 * @import { LivePage } from "./live-page.js"
 */

const COPIED_MS = 2500;
const LOOK_AGAIN_MS = 5000;
let copiedUntil = 0;
let following = false;
/** @type {Addresses | null} */
let addresses = null;

/** @param {LivePage<any>} page */
export function invitation(page) {
  if (!following) followAddress(page);
  const copied = Date.now() < copiedUntil;
  const letters = [...page.code].map((letter) => h("b", {}, letter));
  const origin = page.link.slice(0, page.link.lastIndexOf("/r/"));
  const path = h("span", {}, page.link.slice(origin.length));
  return h(
    "section.invite",
    {},
    qrCode(page.code, origin),
    h(
      "div.grow",
      {},
      h("small", {}, t("page.scan_or_type")),
      h("p.code", { vars: { letters: letters.length } }, letters),
      h("small.address", {}, origin.replace("http://", ""), path),
      h(
        "button.link",
        { key: "copy", onclick: () => copy(page) },
        icon(copied ? "check" : "copy"),
        t(copied ? "page.copied" : "page.copy_invitation"),
      ),
      h(
        "button.link",
        { key: "trouble", onclick: () => page.open(() => troubleSheet(page, addresses)) },
        icon("help"),
        t("page.trouble.title"),
      ),
    ),
  );
}

/**
 * The host's laptop can change network under an open page, so ask for as long as the code shows.
 * @param {LivePage<any>} page
 */
async function followAddress(page) {
  following = true;
  do {
    const found = await requestAt("GET", "/addresses").catch(() => null);
    if (found && JSON.stringify(found) !== JSON.stringify(addresses)) {
      addresses = found;
      page.link = `${found.origin}/r/${page.code}`;
      page.draw();
    }
    await pause(LOOK_AGAIN_MS);
  } while (document.querySelector(".invite, .trouble"));
  following = false;
}

/** @param {LivePage<any>} page */
function copy(page) {
  const text = t("page.invitation", { link: page.link });
  if (!copyText(text)) return page.tell([text]);
  copiedUntil = Date.now() + COPIED_MS;
  page.draw();
  setTimeout(page.draw, COPIED_MS + 50);
}
