// A player's own figures, by game and variant.

import { reasonFor, request } from "../api.js";
import { h } from "../dom.js";
import { minutesAndSeconds } from "../times.js";
import { rich, t } from "../words.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Words } from "../types.js"
 *
 * @typedef {object} Figures
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_ms
 * @property {number | null} fewest_moves
 *
 * @typedef {object} Variant
 * @property {string} title
 * @property {string[][]} options Each one's label and value.
 * @property {Figures} all
 * @property {Figures} unaided
 * @property {{time: boolean, moves: boolean} | null} just_played The records set by this game.
 */

const NONE = "–";

export class Statistics {
  /** @param {RoomPage} page */
  constructor(page) {
    this.page = page;
    /** @type {Variant[] | null} */
    this.variants = null;
    /** @type {Words | null} */
    this.problem = null;
  }

  async fetch() {
    this.variants = this.problem = null;
    try {
      this.variants = await request("GET", `/${this.page.code}/statistics`);
    } catch (error) {
      this.problem = reasonFor(error);
    }
    this.page.draw();
  }

  open() {
    this.fetch();
    this.page.open(() => ({
      name: "statistics",
      title: t("page.solitaire.statistics"),
      subtitle: t("page.solitaire.kept_here"),
      body: this.everything(),
      close: this.page.close,
    }));
  }

  everything() {
    if (this.problem) return h("p.problem", { role: "alert" }, rich(this.problem));
    if (!this.variants) return h("p", {}, t("page.solitaire.loading"));
    if (!this.variants.length) return h("p", {}, t("page.solitaire.none_yet"));
    return [...this.variants.map(table), h("small", {}, t("page.solitaire.unaided_means"))];
  }

  /** The figures that the game just ended belongs to, with any record that it set. */
  afterGame() {
    const variant = this.variants?.find((each) => each.just_played);
    if (!variant?.just_played) return [];
    const { time, moves } = variant.just_played;
    const records = [
      time && h("b.tag", {}, t("page.solitaire.record_time")),
      moves && h("b.tag", {}, t("page.solitaire.record_moves")),
    ];
    return [(time || moves) && h("p.records", {}, records), table(variant)];
  }
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  return minutesAndSeconds(Math.floor(milliseconds / 1000));
}

/** @param {Figures} figures */
function share({ played, won }) {
  if (!played) return won;
  return t("page.solitaire.share", { n: won, percent: Math.round((100 * won) / played) });
}

/** @param {Variant} variant */
function table({ title, options, all, unaided }) {
  /** @type {(label: string, figure: (figures: Figures) => string | number) => HTMLElement} */
  const row = (label, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      [all, unaided].map((figures) => h("td", {}, figure(figures))),
    );
  const columns = [t("page.solitaire.all"), t("page.solitaire.unaided")];
  const heads = columns.map((label) => h("th", { scope: "col" }, label));
  const variant = options.map((option) => h("small", {}, option.join(": ")));
  return h(
    "table.statistics",
    { key: `${title} ${options}` },
    h("caption", {}, h("b", {}, title), variant),
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h(
      "tbody",
      {},
      row(t("page.solitaire.games"), ({ played }) => played),
      row(t("page.solitaire.won"), share),
      row(t("page.solitaire.streak"), ({ streak }) => streak),
      row(t("page.solitaire.best_streak"), ({ best_streak }) => best_streak),
      row(t("page.solitaire.best_time"), ({ best_ms: ms }) => (ms === null ? NONE : duration(ms))),
      row(t("page.solitaire.fewest_moves"), ({ fewest_moves }) => fewest_moves ?? NONE),
    ),
  );
}
