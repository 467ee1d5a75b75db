// What the server sends about a score sheet. `tapete/forms` documents the questions and the aid.

/**
 * @import { Option, Words } from "../types.js"
 * @import { Aid, Countdown } from "./aid-types.js"
 *
 * @typedef {boolean | number | string | (number | string)[]} Fact
 * @typedef {Record<string, Fact | null>} Facts `null` is a blank.
 * @typedef {{key: string, player: number | null, barred: number | null, worth: number | null}} Field
 * @typedef {{value: number | string, label: Words | null}} Choice
 *
 * @typedef {object} Question
 * @property {string} name
 * @property {string} kind
 * @property {Words} label
 * @property {Choice[]} choices
 * @property {boolean} negative
 * @property {number | null} total
 * @property {boolean} one_empty
 * @property {number | null} default
 * @property {Words | null} nobody
 * @property {string} needs
 * @property {Field[]} fields
 *
 * @typedef {{name: string, items: {label: Words, points: number}[], points: number, total: number}} Sum
 *
 * @typedef {object} Form
 * @property {string} row
 * @property {number} number
 * @property {Words} title
 * @property {number[]} seated The id of the player in each seat.
 * @property {number[][]} sides
 * @property {number} dealer
 * @property {Words[]} coming
 * @property {Question[]} questions
 * @property {Facts} facts
 * @property {Facts} settled By the aid's taps.
 * @property {Facts} disputed
 * @property {Aid | null} aid
 * @property {number} taps
 * @property {Words[]} flaws
 * @property {Sum[] | null} sum
 *
 * @typedef {{players: number[], name: string, total: number, note: Words | null, leads: boolean}} Column
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} kind
 * @property {number} number
 * @property {Words} title
 * @property {(number | null)[]} points By column.
 * @property {(number | null)[]} totals
 * @property {(Words | null)[]} cells
 * @property {Words[]} flaws
 * @property {boolean} counts
 * @property {number | null} player
 * @property {string} note
 *
 * @typedef {{id: string, label: Words}} Step
 * @typedef {{running: boolean, elapsed: number, countdowns: Countdown[]}} Clock
 *
 * @typedef {object} SheetState
 * @property {string} code
 * @property {number} seq
 * @property {string} game
 * @property {Words} title
 * @property {Option[]} options
 * @property {{id: number, name: string, seated: boolean}[]} players
 * @property {boolean} one_deal
 * @property {boolean} open_table
 * @property {boolean} lowest_wins
 * @property {Words} heading
 * @property {Column[]} columns
 * @property {Row[]} rows
 * @property {number} match_begins The first row of the present match.
 * @property {Form | null} form
 * @property {Words | null} result
 * @property {{text: Words, covered: number} | null} distance
 * @property {Clock} clock
 * @property {Step | null} undo
 * @property {Step | null} redo
 * @property {Words[]} [refusals]
 *
 * @typedef {{id: string, does: string, row?: string, facts?: Facts, [more: string]: unknown}} Change
 */

export {};
