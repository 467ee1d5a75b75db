// What has been picked or typed so far, and what the server made of it.

import { reasonFor, requestAt } from "../api.js";
import { t } from "../words.js";

/**
 * @import { Option, Value, Words } from "../types.js"
 * @typedef {{label: string, advice: string, full: number, columns: number, number: number}} Field
 * @typedef {{game: string, fields: Field[], mostFields: number, jokers: boolean,
 *   extra: Option[], options: Option[]}} Form
 * @typedef {Field & {text: string, cards: string[] | null, note: Words | null}} Group
 *   `cards` is null while the text has not been read, or cannot be.
 * @typedef {{label: Words, cards: string[], points: number | null}} Item
 * @typedef {{verdict: Words, items: Item[], reasons: Words[]}} Result
 * @typedef {{result?: Result, wanted?: Words, problem?: Words}} Answer
 */

const TYPING_PAUSE_MS = 450;
const RETRY_MS = 3000;
const JOKERS = 2;
/** @type {Record<string, string>} */
const SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };

/** @param {string} card */
function written(card) {
  return card === "Jk" ? card : card[0].replace("T", "10") + (SIGNS[card[1]] ?? "");
}

/**
 * @param {Field} field
 * @returns {Group}
 */
function emptyGroup(field) {
  return { ...field, text: "", cards: [], note: null };
}

export class Question {
  /**
   * @param {Form} form
   * @param {() => void} draw
   */
  constructor(form, draw) {
    this.form = form;
    this.draw = draw;
    this.groups = form.fields.map(emptyGroup);
    this.at = 0;
    /** @type {Answer} */
    this.answer = {};
    this.stale = false; // Whether the answer is to an earlier question.
    this.asked = 0;
    this.timer = 0;
  }

  get group() {
    return this.groups[this.at];
  }

  get blank() {
    return this.groups.every((group) => !group.text.trim());
  }

  /** @param {string} card */
  holder(card) {
    return this.groups.find((group) => group.cards?.includes(card));
  }

  /** @param {number} at */
  turnTo(at) {
    this.at = Math.min(at, this.groups.length - 1);
    this.draw();
  }

  /**
   * A second tap takes a card back. It takes a third for a joker, since there are two.
   * @param {string} card
   */
  pick(card) {
    const holder = this.holder(card);
    const copies = holder?.cards?.filter((each) => each === card).length ?? 0;
    if (holder?.cards && (card !== "Jk" || copies >= JOKERS)) {
      this.at = this.groups.indexOf(holder);
      this.hold(holder.cards.filter((each) => each !== card));
    } else if (this.group.cards) {
      this.hold([...this.group.cards, card]);
      this.moveOnIfFull();
    } else {
      this.group.text += ` ${written(card)}`;
    }
    this.ask();
  }

  /** A numbered hand has no set size until there are shared cards, which come first. */
  moveOnIfFull() {
    const { cards, full, number } = this.group;
    if (cards?.length !== full || (number && !this.groups[0].text)) return;
    const next = this.groups.findIndex((group, at) => at > this.at && !group.text);
    if (next >= 0) this.at = next;
  }

  removeLast() {
    while (this.at > 0 && !this.group.text) this.at -= 1;
    const { cards, text } = this.group;
    if (cards) this.hold(cards.slice(0, -1));
    else this.group.text = text.replace(/\s*\S+\s*$/, "");
    this.ask();
  }

  /** @param {string[]} cards */
  hold(cards) {
    Object.assign(this.group, { cards, text: cards.map(written).join(" "), note: null });
  }

  /** @param {string} text */
  type(text) {
    Object.assign(this.group, { text, cards: text.trim() ? null : [], note: null });
    this.ask(TYPING_PAUSE_MS);
  }

  addGroup() {
    const last = this.groups[this.groups.length - 1];
    const number = last.number + 1;
    this.groups.push(emptyGroup({ ...last, number, label: t("page.referee.hand", { n: number }) }));
    this.turnTo(this.groups.length - 1);
  }

  clear() {
    this.groups = this.form.fields.map(emptyGroup);
    this.at = 0;
    this.ask();
  }

  /** @param {Record<string, Value>} changed */
  choose(changed) {
    for (const option of [...this.form.extra, ...this.form.options]) {
      if (option.name in changed) option.value = changed[option.name];
    }
    this.ask();
  }

  ask(after = 0) {
    clearTimeout(this.timer);
    this.asked += 1;
    this.stale = !this.blank;
    if (this.blank) this.answer = {};
    else this.timer = window.setTimeout(() => this.send(), after);
    this.draw();
  }

  async send() {
    const { asked, groups, form } = this;
    const options = [...form.extra, ...form.options].map(({ name, value }) => [name, value]);
    const texts = groups.map((group) => group.text);
    const body = { game: form.game, texts, options: Object.fromEntries(options) };
    try {
      const answer = await requestAt("POST", `/referee/answer${location.search}`, body);
      if (asked !== this.asked) return;
      for (const [at, read] of answer.read.entries()) Object.assign(groups[at], read);
      this.answer = answer;
    } catch (error) {
      if (asked !== this.asked) return;
      this.answer = { problem: reasonFor(error) };
      this.timer = window.setTimeout(() => this.send(), RETRY_MS);
    }
    this.stale = false;
    this.draw();
  }
}
