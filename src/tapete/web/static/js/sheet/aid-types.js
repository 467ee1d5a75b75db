// What the server sends about a live aid. `tapete/forms/aid.py` documents it.

/**
 * @import { Badge, Counter, Meter, Panel, PegBoard, Words } from "../types.js"
 *
 * @typedef {object} Key
 * @property {string} word
 * @property {Words} label
 * @property {Words | null} note
 * @property {string} style
 * @property {[number, number] | null} amount
 * @property {boolean} enabled
 * @property {boolean | null} pressed
 * @property {boolean} repeats
 *
 * @typedef {{keys: Key[], label: Words | null, seat: number | null}} Keys
 * @typedef {{kind: "seats", panels: Panel[], turn: number | null}} Seats
 * @typedef {{kind: "picture", card: string | null}} Picture
 * @typedef {{kind: "referee", label: Words}} Referee
 * @typedef {Badge | Counter | Meter | PegBoard | Picture | Referee | Seats} Shown
 * @typedef {{status: Words, pieces: Shown[], keys: Keys[], in_turns: boolean}} Aid
 * @typedef {{label: Words, ends_at_ms: number, over: Words}} Countdown
 */

export {};
