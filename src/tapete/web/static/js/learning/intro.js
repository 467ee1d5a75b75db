// The three lines that a game's first deal shows in this browser.

import { h } from "../dom.js";
import { openRules } from "../rules-sheet.js";
import { store, stored } from "../storage.js";
import { rich, t } from "../words.js";
import { houseRules, threeLines } from "./guide.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { Seat } from "../table/seat.js"
 * @import { Guide } from "./guide.js"
 * @import { Glossary } from "./terms.js"
 */

const STORED_AS = "tapete-intros"; // The games' ids with commas between, or `all`.
const SHORTEST_CLOCK_MS = 30_000; // Any timer with less left is a window to act in.
const RACE_IS_OVER_MS = 2500;
const TIME_TO_MOVE_MS = 10_000;

/** @type {Set<string>} Where storage is refused, this lasts as long as the page. */
const seen = new Set();

function recall() {
  for (const game of stored(STORED_AS)?.split(",") ?? []) seen.add(game);
}

/** @param {string} game */
function remember(game) {
  recall();
  seen.add(game);
  store(STORED_AS, [...seen].join(","));
}

export class Intro {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.showing = false;
    this.timer = 0;
    recall();
  }

  /**
   * @param {Guide} guide
   * @param {Glossary} glossary
   * @returns {Sheet | null}
   */
  due(guide, glossary) {
    const { state, scores } = this.seat;
    const known = seen.has("all") || seen.has(state.view.game);
    const wanted = !known && state.seat !== null && !state.view.over && !scores.unread;
    this.showing = wanted && this.leavesTimeToMove() && (!guide.timed || this.costsNothing());
    return this.showing ? this.sheet(guide, glossary) : null;
  }

  /** Where turns are timed, it steps aside before this one runs out. */
  leavesTimeToMove() {
    const { state, receivedAt } = this.seat;
    const left = state.table.clocks.left[`turn:${state.seat}`];
    if (left === undefined) return true;
    const spare = receivedAt + left - TIME_TO_MOVE_MS - performance.now();
    if (spare > 0) this.lookAgainIn(spare);
    return spare > 0;
  }

  /** @param {number} milliseconds */
  lookAgainIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.seat.page.draw, milliseconds);
  }

  /** In a game against time, it shows only while play waits for this seat and no race is on. */
  costsNothing() {
    const { state, scene, frame, offers, cuePaintedAt } = this.seat;
    const awaited = frame.waiting.some((each) => each === state.seat);
    const windowOpen = Object.entries(state.table.clocks.left).some(
      ([name, left]) => !name.startsWith("turn:") && left < SHORTEST_CLOCK_MS,
    );
    if (!awaited || windowOpen || scene.silent) return false;
    const raceLeft = cuePaintedAt + RACE_IS_OVER_MS - performance.now();
    if (this.showing || raceLeft <= 0 || !offers.some((offer) => offer.race)) return true;
    this.lookAgainIn(raceLeft);
    return false;
  }

  /**
   * @param {Guide} guide
   * @param {Glossary} glossary
   * @returns {Sheet}
   */
  sheet(guide, glossary) {
    const { page, state } = this.seat;
    const { title, options } = state.table;
    const close = () => {
      remember(state.view.game);
      page.draw();
    };
    const readOn = async () => {
      await openRules(page, state.view.game, title, options);
      close();
    };
    const changed = options.filter(({ name }) => guide.changed.includes(name));
    const body = [threeLines(guide), ...houseRules({ ...guide, changed: [] }, changed)];
    glossary.mark(body);
    const hasTerms = body.some((part) => part.querySelector(".term"));
    return {
      name: "intro",
      title: rich(title),
      subtitle: t("page.learning.in_short"),
      body: [...body, hasTerms && h("small", {}, t("page.learning.about_terms"))],
      buttons: [
        h("button.btn", { onclick: readOn }, t("page.learning.all_rules")),
        h("button.btn.primary", { onclick: close }, t("page.learning.play")),
      ],
      close,
    };
  }
}
