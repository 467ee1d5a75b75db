// «¿No pueden entrar?»: why a phone may not reach the table, and other addresses to try.

import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @import { LivePage } from "./live-page.js"
 *
 * @typedef {object} Addresses
 * @property {string} origin
 * @property {"public" | "network" | "nobody"} reach
 * @property {string[] | null} others Only the host is told.
 */

/**
 * @param {string} code
 * @param {string} origin
 */
export function qrCode(code, origin) {
  const src = `/r/${code}/qr.svg?at=${encodeURIComponent(origin)}`;
  return h("img.qr", { src, alt: t("page.qr", { link: `${origin}/r/${code}` }) });
}

/**
 * @param {LivePage<any>} page
 * @param {Addresses | null} addresses
 */
export function troubleSheet(page, addresses) {
  const body = h("div.trouble", {}, advice(page, addresses));
  return { name: "trouble", title: t("page.trouble.title"), body, close: page.close };
}

/**
 * @param {LivePage<any>} page
 * @param {Addresses | null} addresses
 */
function advice(page, addresses) {
  if (addresses?.reach === "nobody") {
    return [point(t("page.trouble.nobody"), t("page.trouble.nobody_help"))];
  }
  const typing = h("p", {}, t("page.trouble.type_it"), h("b.address", {}, page.link));
  if (addresses?.reach === "public") return [typing, h("p", {}, t("page.trouble.public_help"))];
  const others = (addresses?.others ?? []).map((origin) =>
    h("figure", {}, qrCode(page.code, origin), h("b.address", {}, `${origin}/r/${page.code}`)),
  );
  return [
    typing,
    point(t("page.trouble.wifi"), t("page.trouble.wifi_help")),
    point(t("page.trouble.guests"), t("page.trouble.guests_help")),
    point(t("page.trouble.vpn"), t("page.trouble.vpn_help")),
    point(t("page.trouble.firewall"), t("page.trouble.firewall_help")),
    others.length > 0 && point(t("page.trouble.others"), t("page.trouble.others_help")),
    ...others,
    !addresses?.others && h("small", {}, t("page.trouble.others_for_host")),
  ];
}

/**
 * @param {string} title
 * @param {string} help
 */
function point(title, help) {
  return h("div", {}, h("h3", {}, title), h("p", {}, help));
}
