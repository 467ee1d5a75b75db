// A replay's frames, fetched a page at a time and forgotten once they are far behind.

import { request } from "../api.js";

/**
 * @import { Clocks, Frame, Pile, Player, Words } from "../types.js"
 *
 * @typedef {object} Overview
 * @property {number} match
 * @property {string} game
 * @property {Words} title
 * @property {Player[]} players
 * @property {number} frames
 * @property {number[]} pages The first frame of each.
 * @property {{number: number, first: number}[]} rounds
 * @property {boolean} whole
 * @property {Words} heading
 * @property {number[][]} points Of each finished round.
 * @property {Words} result
 *
 * @typedef {{hands: (Pile | null)[], finished: number, totals: number[], clocks: Clocks}} Opened
 * @typedef {Frame & Opened} Still
 */

const PAGES_KEPT = 8;
const FRAMES_AHEAD = 10;

export class Reel {
  /**
   * @param {string} code
   * @param {string | null} match With none, the room's last.
   */
  static async load(code, match) {
    const query = match ? `?match=${encodeURIComponent(match)}` : "";
    return new Reel(code, await request("GET", `/${code}/replay${query}`));
  }

  /**
   * @param {string} code
   * @param {Overview} overview
   */
  constructor(code, overview) {
    this.path = `/${code}/replay/frames?match=${overview.match}`;
    this.overview = overview;
    this.last = overview.frames - 1;
    /** @type {Map<number, Promise<Still[]>>} The most recently used is last. */
    this.pages = new Map();
  }

  /** @param {number} at */
  async frame(at) {
    const number = this.pageOf(at);
    const stills = await this.page(number);
    for (const near of [at - FRAMES_AHEAD, at + FRAMES_AHEAD]) {
      this.page(this.pageOf(Math.max(0, near))).catch(() => {});
    }
    return stills[at - this.overview.pages[number]];
  }

  /** @param {number} at */
  pageOf(at) {
    return this.overview.pages.filter((first) => first <= at).length - 1;
  }

  /** @param {number} number */
  page(number) {
    const stills = this.pages.get(number) ?? this.fetch(number);
    this.pages.delete(number);
    this.pages.set(number, stills);
    if (this.pages.size > PAGES_KEPT) this.pages.delete([...this.pages.keys()][0]);
    return stills;
  }

  /**
   * @param {number} number
   * @returns {Promise<Still[]>}
   */
  async fetch(number) {
    try {
      return await request("GET", `${this.path}&page=${number}`);
    } catch (error) {
      this.pages.delete(number);
      throw error;
    }
  }

  /**
   * Where a jump by round leads: to the nearest deal that way, or else to an end of the match.
   * @param {number} at
   * @param {number} direction
   * @returns {{first: number, number?: number}}
   */
  jump(at, direction) {
    const { rounds } = this.overview;
    if (direction > 0) return rounds.find(({ first }) => first > at) ?? { first: this.last };
    return rounds.filter(({ first }) => first > 0 && first < at).at(-1) ?? { first: 0 };
  }
}
