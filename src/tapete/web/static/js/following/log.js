// The log: each frame's lines as it is shown, and from the server those of frames that never were.

import { reasonFor, request } from "../api.js";
import { h, icon } from "../dom.js";
import { rich, t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Seat } from "../table/seat.js"
 * @import { Frame, Words } from "../types.js"
 * @typedef {{seq: number, round: number, line: Words}} Entry
 */

const MOST_KEPT = 300;
const MOST_IN_A_PANEL = 12;
const RETRY_MS = 3000;
const WIDE = matchMedia("(min-width: 1000px)");

export class Log {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    /** @type {Entry[]} Oldest first. */
    this.entries = [];
    this.cut = false;
    /** The last step whose frames have all been shown, or else are in the gap. */
    this.shownUpTo = -1;
    /** @type {{start: number, until: number} | null} Steps whose lines may be missing. */
    this.gap = null;
    this.fetching = false;
    /** @type {Words | null} */
    this.problem = null;
    WIDE.addEventListener("change", () => seat.page.draw(), { signal: seat.stay.signal });
  }

  /** @param {Frame} frame Each one, as it is shown. */
  add({ seq, round, log }) {
    // A frame of no round only shows the present, and tells nothing of its own step.
    this.miss(round ? seq - 1 : seq);
    if (this.seat.queue[0]?.seq !== seq) this.shownUpTo = seq;
    this.keep([...this.entries, ...log.map((line) => ({ seq, round, line }))]);
  }

  /** @param {number} until */
  miss(until) {
    if (until <= this.shownUpTo) return;
    this.gap = { start: this.gap?.start ?? this.shownUpTo + 1, until };
    this.shownUpTo = until;
  }

  /** @param {Entry[]} entries */
  keep(entries) {
    this.cut ||= entries.length > MOST_KEPT;
    this.entries = entries.slice(-MOST_KEPT);
  }

  /** Only a log that is on screen asks for anything. */
  async fillGap() {
    const { gap, seat } = this;
    const reader = seat.state.seat;
    if (!gap || this.fetching || seat.stay.signal.aborted) return;
    this.fetching = true;
    const query = `start=${gap.start}&until=${gap.until}${reader === null ? "&watch=1" : ""}`;
    let wait = 0;
    try {
      /** @type {{entries: Entry[], cut: boolean, seat: number | null}} */
      const answer = await request("GET", `/${seat.page.code}/log?${query}`);
      this.problem = null;
      // A shared phone may have changed hands meanwhile.
      if (answer.seat === reader) this.fill(gap, answer);
      else wait = RETRY_MS;
    } catch (error) {
      this.problem = reasonFor(error);
      wait = RETRY_MS;
    }
    if (wait) seat.page.draw();
    setTimeout(() => {
      this.fetching = false;
      if (!seat.stay.signal.aborted) seat.page.draw();
    }, wait);
  }

  /**
   * @param {{start: number, until: number}} gap
   * @param {{entries: Entry[], cut: boolean}} answer
   */
  fill({ start, until }, { entries, cut }) {
    const before = cut ? [] : this.entries.filter(({ seq }) => seq < start);
    this.cut ||= cut;
    this.keep([...before, ...entries, ...this.entries.filter(({ seq }) => seq > until)]);
    const grown = this.gap && this.gap.until > until && this.gap;
    this.gap = grown ? { start: until + 1, until: grown.until } : null;
  }

  /**
   * The newest lines, at the bottom, under the heading of each round.
   * @param {number} most
   * @param {(nodes: (Node | string)[]) => (Node | string)[]} [dress]
   */
  lines(most, dress = (nodes) => this.seat.coach.explained(nodes)) {
    this.fillGap();
    const { scores, scene } = this.seat;
    const shown = this.entries.slice(-most);
    const rounds = [...new Set(shown.map(({ round }) => round))].map((round) =>
      h(
        "section",
        { key: round },
        round > (scene.keeps_score ? 0 : 1) && h("h3", {}, rich(scores.heading), ` ${round}`),
        h(
          "ol",
          {},
          shown
            .filter((entry) => entry.round === round)
            .map(({ seq, line }) => h("li", { key: seq }, dress(rich(line)))),
        ),
      ),
    );
    const none = !shown.length && t(this.gap ? "page.log.loading" : "page.log.empty");
    const note = none || (this.cut && most === MOST_KEPT && t("page.log.cut"));
    return h("div", {}, note && h("p.log-note", {}, note), rounds);
  }

  /** From the menu. */
  open() {
    const { page } = this.seat;
    const scrolls = { tabindex: 0, role: "group", "aria-label": t("page.log.title") };
    page.open(() => ({
      name: "log",
      title: t("page.log.title"),
      body: [
        h("div.log-lines", scrolls, this.lines(MOST_KEPT)),
        this.gap && this.problem && h("p.problem", { role: "alert" }, rich(this.problem)),
      ],
      close: page.close,
    }));
  }

  /** @returns {Child} Beside the table, on a wide screen. */
  panel() {
    if (!WIDE.matches) return null;
    const onclick = () => this.open();
    const all = h(
      "button.link",
      { onclick },
      h("span", {}, t("page.log.see_all")),
      icon("forward"),
    );
    return h(
      "section.paper.log-panel",
      { key: "log" },
      h("div.heading", {}, h("h2", {}, t("page.log.title")), all),
      h("div.log-lines.latest", {}, this.lines(MOST_IN_A_PANEL)),
    );
  }
}
