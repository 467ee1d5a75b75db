// Tells a screen reader what happened and then who must do what, each thing once.

import { h } from "../dom.js";
import { plain } from "../words.js";

/**
 * @import { Seat } from "../table/seat.js"
 * @import { Frame, Words } from "../types.js"
 */

const LINES_KEPT = 12;

export class Voice {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.region = h("div.unseen.voice", { "aria-live": "polite" });
    /** @type {Frame | null} */
    this.frame = null;
    /** @type {Words[]} */
    this.news = [];
    /** @type {Words | null} */
    this.remark = null;
    this.status = "";
    document.body.append(this.region);
    seat.stay.signal.addEventListener("abort", () => this.region.remove());
  }

  speak() {
    const { frame, news, settled, page } = this.seat;
    const lines = frame === this.frame ? [] : frame.log.map(plain);
    const notices = news === this.news ? [] : news.map(plain);
    if (page.remark && page.remark !== this.remark) notices.push(plain(page.remark));
    const status = settled ? spoken(document.querySelector(".table .status > span")) : this.status;
    for (const line of [...notices, status === this.status ? "" : status]) {
      if (line && !lines.includes(line)) lines.push(line);
    }
    this.frame = frame;
    this.news = news;
    this.remark = page.remark;
    this.status = status;
    if (!lines.length) return;
    while (this.region.childElementCount > LINES_KEPT) this.region.firstChild?.remove();
    this.region.append(...lines.map((line) => h("p", {}, line)));
  }
}

/**
 * Its text, with the names of the cards that are drawn in it.
 * @param {Node | null} node
 * @returns {string}
 */
function spoken(node) {
  if (!(node instanceof Element)) return node?.textContent ?? "";
  if (node.matches("[role=img]")) return node.getAttribute("aria-label") ?? "";
  return [...node.childNodes].map(spoken).join("");
}
