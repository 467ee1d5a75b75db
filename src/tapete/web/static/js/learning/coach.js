// The help that a seat gets while it plays: hints, the first deal's three lines, and terms.

import { h } from "../dom.js";
import { guideTo } from "./guide.js";
import { Hints } from "./hints.js";
import { Intro } from "./intro.js";
import { Glossary } from "./terms.js";

/** @import { Seat } from "../table/seat.js" */

const LABELS = ".counter, .badge, .seat > .tag, .pile > .label";

export class Coach {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.hints = new Hints(seat);
    this.intro = new Intro(seat);
    /** @type {import("./guide.js").Guide | null} */
    this.guide = null;
    this.glossary = new Glossary([]);
  }

  /** Called with each new state. */
  reconsider() {
    this.hints.reconsider();
    if (!this.guide) this.fetchGuide();
  }

  async fetchGuide() {
    const { state, page } = this.seat;
    const guide = await guideTo(state.view.game, state.table.options);
    if (!guide || this.guide) return;
    this.guide = guide;
    this.glossary = new Glossary(guide.terms);
    page.draw();
  }

  /** @returns {import("../dom.js").Child} «Pista», first among the table's buttons. */
  button() {
    return this.hints.button();
  }

  /** @returns {(Node | string)[] | null} What takes the place of the status line. */
  advice() {
    const advice = this.hints.advice();
    return advice && this.explained([advice]);
  }

  /**
   * @param {(Node | string)[]} nodes A status line or a log line.
   * @returns {(Node | string)[]} The same, with its terms tappable.
   */
  explained(nodes) {
    const line = h("span", {}, nodes);
    this.glossary.mark([line]);
    return [...line.childNodes];
  }

  /**
   * Mark what a hint points at, and the terms on the cloth.
   * @param {HTMLElement} screen
   */
  marked(screen) {
    this.hints.point(screen);
    // A finger aimed at a pile must not land on the word under it.
    const labels = [...screen.querySelectorAll(LABELS)];
    this.glossary.mark(
      labels.filter((label) => !label.closest(".pile")?.matches(".tappable, .target")),
    );
    return screen;
  }

  dueSheet() {
    return this.guide && this.intro.due(this.guide, this.glossary);
  }
}
