// Moves through a replay: by steps, by jumps, or by itself.

import { reasonFor } from "../api.js";
import { fly, survey } from "../table/motion.js";

/**
 * @import { Words } from "../types.js"
 * @import { Reel, Still } from "./reel.js"
 */

const MOVE_MS = 1300;
const SILENT_MS = 500;

export class Projector {
  /**
   * @param {Reel} reel
   * @param {Still} first
   * @param {() => void} draw
   */
  constructor(reel, first, draw) {
    this.reel = reel;
    this.draw = draw;
    this.still = first;
    /** The hands keep the room that they once needed, so that they do not jump about. */
    this.longestHand = longestHand(first);
    this.shown = 0;
    /** It runs ahead of `shown` while a page is on its way. */
    this.wanted = 0;
    this.seeking = false;
    this.playing = false;
    this.timer = 0;
    /** @type {Words | null} */
    this.problem = null;
  }

  /** @param {number} at Going there by hand pauses the replay. */
  go(at) {
    this.playing = false;
    this.seek(at);
  }

  /** @param {number} direction */
  step(direction) {
    this.go(this.wanted + direction);
  }

  /** @param {number} direction */
  jump(direction) {
    this.go(this.reel.jump(this.wanted, direction).first);
  }

  toggle() {
    if (this.playing) return this.go(this.wanted);
    this.playing = true;
    this.seek(this.wanted < this.reel.last ? this.wanted + 1 : 0);
  }

  /**
   * One frame is awaited at a time, so that a drag of the scrubber fetches few pages.
   * @param {number} at
   */
  async seek(at) {
    clearTimeout(this.timer);
    this.wanted = Math.max(0, Math.min(at, this.reel.last));
    this.problem = null;
    if (this.seeking) return this.draw();
    this.seeking = true;
    try {
      while (this.shown !== this.wanted) {
        const next = this.wanted;
        this.show(next, await this.reel.frame(next));
      }
    } catch (error) {
      this.problem = reasonFor(error);
      this.wanted = this.shown;
      this.playing = false;
    }
    this.seeking = false;
    this.playing &&= this.shown < this.reel.last;
    const { hold, log } = this.still;
    const stay = Math.max(hold, log.length ? MOVE_MS : SILENT_MS);
    if (this.playing) this.timer = setTimeout(() => this.seek(this.shown + 1), stay);
    this.draw();
  }

  /**
   * @param {number} at
   * @param {Still} still
   */
  show(at, still) {
    const before = at === this.shown + 1 && survey();
    this.shown = at;
    this.still = still;
    this.longestHand = Math.max(this.longestHand, longestHand(still));
    this.draw();
    if (before) fly(still.flights, before);
  }
}

/** @param {Still} still */
function longestHand({ hands }) {
  return Math.max(0, ...hands.map((hand) => hand?.spots.length ?? 0));
}
