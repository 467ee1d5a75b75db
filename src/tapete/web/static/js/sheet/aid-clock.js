// A sheet's clock. The server keeps its time, and it runs on the screen between states.

import { prefer, prefers } from "../comfort/settings.js";
import { callAttention, chime, readySound } from "../comfort/signals.js";
import { h, icon } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { minutesAndSeconds } from "../times.js";
import { rich, t } from "../words.js";

/**
 * @import { Countdown } from "./aid-types.js"
 * @import { SheetPage } from "./page.js"
 */

const TICK_MS = 200;
const RINGS = 3; // People are looking at their cards, not at the phone.
const RING_GAP_MS = 700;

export class SheetClock {
  /** @param {SheetPage} page */
  constructor(page) {
    this.page = page;
    /** @type {Countdown[]} Those that had time left at the last tick. */
    this.ticking = [];
    setInterval(() => page.state && this.tick(), TICK_MS);
    const unlock = () => page.state?.clock.countdowns.length && prefers("sound") && readySound();
    document.addEventListener("click", unlock, { capture: true });
  }

  get elapsed() {
    const { now, receivedAt } = this.page;
    return now.clock.elapsed + (now.clock.running ? performance.now() - receivedAt : 0);
  }

  /** @param {Countdown} countdown */
  reading({ ends_at_ms }) {
    const seconds = Math.max(0, Math.ceil((ends_at_ms - this.elapsed) / 1000));
    return minutesAndSeconds(seconds);
  }

  /** @param {Countdown} countdown */
  hasEnded({ ends_at_ms }) {
    return ends_at_ms <= this.elapsed;
  }

  tick() {
    const { page } = this;
    const { countdowns } = page.now.clock;
    const ended = page.now.form && this.ticking.find((each) => this.hasEnded(each));
    this.ticking = countdowns.filter((each) => !this.hasEnded(each));
    document.querySelectorAll(".aid-clock [role=timer]").forEach((element, at) => {
      const reading = countdowns[at] ? this.reading(countdowns[at]) : "";
      if (element.textContent !== reading) element.textContent = reading;
    });
    if (!ended) return;
    page.tell(ended.over);
    page.connection.refresh(); // The coming round may be another one now.
    for (let ring = 0; ring < RINGS; ring++) setTimeout(callAttention, ring * RING_GAP_MS);
  }

  /** Play has begun, so a clock that nobody has started starts by itself. */
  startIfNew() {
    const { countdowns, running, elapsed } = this.page.now.clock;
    if (countdowns.length && !running && !elapsed) this.page.change("time", { action: "start" });
  }

  /** @param {boolean} large */
  draw(large) {
    const { countdowns, running, elapsed } = this.page.now.clock;
    if (!countdowns.length) return null;
    const over = countdowns.every((each) => this.hasEnded(each));
    const paused = !running && elapsed > 0;
    const faces = countdowns.map((countdown) =>
      h(
        "p",
        {},
        this.hasEnded(countdown)
          ? h("strong", {}, rich(countdown.over))
          : h("small", {}, rich(countdown.label), paused && ` · ${t("page.aid.paused")}`),
        h("b", { role: "timer" }, this.reading(countdown)),
      ),
    );
    const go = t(paused ? "page.aid.resume" : "page.aid.start");
    const toggle = running
      ? this.button("pause", "pause", t("page.aid.pause"), large)
      : this.button("start", "play", go, large);
    return h(
      "div.aid-clock",
      { classes: { large, over } },
      faces,
      !over && toggle,
      (paused || over) && this.button("reset", "restart", t("page.aid.reset"), large),
      large && !over && !prefers("sound") && this.soundButton(),
    );
  }

  /**
   * @param {string} action
   * @param {string} picture
   * @param {string} label
   * @param {boolean} worded
   */
  button(action, picture, label, worded) {
    const onclick = () => {
      swallowSecondTap();
      this.page.change("time", { action });
    };
    const key = action === "reset" ? action : "toggle";
    const props = { key, onclick, "aria-label": label, classes: { primary: action === "start" } };
    return h("button.btn", props, icon(picture), worded && label);
  }

  soundButton() {
    const onclick = () => {
      prefer("sound", true);
      chime();
      this.page.draw();
    };
    return h("button.link", { onclick }, t("page.aid.sound"));
  }
}
