// Preset phrases. Their list opens over the cloth, and what is said shows in the title bar.

import { h, icon } from "../dom.js";
import { peopleIn } from "../players.js";
import { t } from "../words.js";

/** @import { Seat } from "./seat.js" */

const PHRASES = [
  "well_played",
  "lucky",
  "oops",
  "thanks",
  "your_turn",
  "one_moment",
  "ready",
  "again",
];

export class Phrases {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.shown = false;
    const { signal } = seat.stay;
    /** @param {Event} event */
    const closeUnlessInside = ({ target }) => {
      const inside = target instanceof Element && target.closest(".phrases, .bar .chat");
      if (this.shown && !inside) this.show(false);
    };
    document.addEventListener("click", closeUnlessInside, { signal });
    document.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.shown && this.show(false),
      { signal },
    );
  }

  /** @param {boolean} shown */
  show(shown) {
    this.shown = shown;
    this.seat.page.draw();
  }

  /** @param {string} phrase */
  say(phrase) {
    this.show(false);
    this.seat.page.send("POST", "/phrases", { phrase });
  }

  button() {
    const { scene, state } = this.seat;
    if (peopleIn(state).length === state.phone.length) return null;
    const open = this.shown && !scene.silent;
    const props = { "aria-label": t("page.settings.phrases"), "aria-expanded": open };
    const choices = PHRASES.map((phrase) =>
      h("button", { key: phrase, onclick: () => this.say(phrase) }, t(`page.phrase.${phrase}`)),
    );
    return [
      h(
        "button.chat",
        { ...props, disabled: scene.silent, onclick: () => this.show(!open) },
        icon("chat"),
      ),
      open && h("div.phrases.paper", {}, choices),
    ];
  }
}
