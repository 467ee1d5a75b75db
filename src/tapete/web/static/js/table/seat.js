// One screen's place at a match: it plays the server's frames in order, and then takes taps.

import { pause } from "../api.js";
import { Alerts } from "../comfort/alerts.js";
import { Log } from "../following/log.js";
import { Coach } from "../learning/coach.js";
import { Solitaire } from "../solitaire/solitaire.js";
import { showTime } from "./clocks.js";
import { Gestures } from "./gestures.js";
import { fly, survey } from "./motion.js";
import { Phrases } from "./phrases.js";
import { promptFor } from "./prompts.js";
import { endSheet, roundSheet } from "./scores.js";
import { tableScreen } from "./screen.js";
import { Sender } from "./sender.js";
import { SharedPhone } from "./shared-phone.js";
import { listenForShortcuts } from "./shortcuts.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Frame, Playing, Words } from "../types.js"
 */

const TICK_MS = 250;
const NEWS_MS = 3500;
const MOST_STEPS_BEHIND = 10;

export class Seat {
  /**
   * @param {RoomPage} page
   * @param {Playing} state
   */
  constructor(page, state) {
    this.page = page;
    this.state = state;
    this.receivedAt = performance.now();
    this.frame = state.table.frames[0];
    /** @type {Frame[]} */
    this.queue = [];
    this.queuedUpTo = -1;
    this.playing = false;
    /** The scores as of the frame on screen, so that they do not give away what is to come. */
    this.scores = state.table.scores;
    this.cue = -1;
    this.cuePaintedAt = 0;
    /** @type {Words[]} */
    this.news = [];
    this.newsTimer = 0;
    this.roundsRead = 0;
    this.endRead = false;
    this.retired = false; // Whether they were out already when they put the last scores away.
    this.tallestHand = 0;
    this.hasSlider = false;
    this.stay = new AbortController();
    this.sender = new Sender(this);
    this.gestures = new Gestures(this);
    listenForShortcuts(this);
    this.coach = new Coach(this);
    this.log = new Log(this);
    this.alerts = new Alerts(this);
    this.solitaire = state.table.players.length === 1 ? new Solitaire(this) : null;
    this.phrases = new Phrases(this);
    this.sharedPhone = new SharedPhone(this);
    this.awaiting = "";
    this.ticker = setInterval(() => this.tick(), TICK_MS);
  }

  /** Some things on the screen come with time alone. */
  tick() {
    showTime(this);
    const awaiting = `${promptFor(this)?.label} ${this.sharedPhone.wanted}`;
    if (awaiting !== this.awaiting) this.page.draw();
    this.awaiting = awaiting;
  }

  leave() {
    this.stay.abort();
    this.queue = [];
    clearInterval(this.ticker);
    clearTimeout(this.newsTimer);
  }

  get scene() {
    return this.frame.scene;
  }

  /** Whether the screen shows the present, and not a frame on the way to it. */
  get settled() {
    return this.queue.length === 0;
  }

  get offers() {
    return this.settled && !this.covered ? this.state.view.offers : [];
  }

  /** Whether a bot is playing your seat. */
  get covered() {
    const { seat, table } = this.state;
    return seat !== null && table.players[seat].level !== null;
  }

  /** Whether the round goes on without you. */
  get out() {
    return this.scene.panels.some(({ seat, out }) => out && seat === this.state.seat);
  }

  /** @param {Playing} state */
  receive(state) {
    const fresh = state.table.frames.filter((frame) => frame.seq > this.queuedUpTo);
    this.state = state;
    this.receivedAt = performance.now();
    this.queuedUpTo = state.seq;
    this.queue = [...this.queue, ...fresh];
    const oldest = [...new Set(this.queue.map(({ seq }) => seq))].at(-MOST_STEPS_BEHIND) ?? 0;
    this.queue = this.queue.filter(({ seq }) => seq >= oldest);
    if (!state.table.scores.unread) this.roundsRead = Math.max(this.roundsRead, state.view.rounds);
    this.gestures.reconsider();
    this.coach.reconsider();
    if (this.settled) this.show(this.frame, false);
    else this.play();
  }

  /** In a race nobody may be left looking at an old card, so frames are then not held. */
  get hurried() {
    return this.state.table.skipping || this.state.view.offers.some((offer) => offer.race);
  }

  async play() {
    if (this.playing) return;
    this.playing = true;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      const until = performance.now() + Math.max(frame.hold, this.show(frame, true));
      while (!this.settled && !this.hurried && performance.now() < until) await pause(25);
    }
    this.playing = false;
  }

  /**
   * @param {Frame} frame
   * @param {boolean} fresh
   * @returns {number} How long its cards are in the air.
   */
  show(frame, fresh) {
    const before = fresh ? survey() : null;
    this.frame = frame;
    if (this.settled) this.scores = this.state.table.scores;
    if (this.settled && this.cue !== this.state.table.cue_at) {
      this.cue = this.state.table.cue_at;
      this.cuePaintedAt = performance.now();
    }
    if (fresh) this.log.add(frame);
    // The last news of a frame that is held is its status line already.
    const news = frame.hold ? frame.news.slice(0, -1) : frame.news;
    if (fresh && news.length) this.announce(news.slice(-1));
    else this.page.draw();
    return before ? fly(frame.flights, before) : 0;
  }

  /** @param {Words[]} news */
  announce(news) {
    clearTimeout(this.newsTimer);
    this.news = news;
    if (news.length) this.newsTimer = setTimeout(() => this.announce([]), NEWS_MS);
    this.page.draw();
  }

  screen() {
    return this.sharedPhone.curtain() ?? this.coach.marked(tableScreen(this));
  }

  /** The scores stay until they are dismissed. */
  dueSheet() {
    const { view } = this.state;
    if (!this.settled) return null;
    const own = this.solitaire?.dueSheet() ?? this.coach.dueSheet();
    if (own) return own;
    if (view.over) return this.endRead ? null : endSheet(this);
    const spared = (this.retired && this.out) || this.state.table.skipping;
    return this.scores.unread && this.roundsRead < view.rounds && !spared ? roundSheet(this) : null;
  }
}
