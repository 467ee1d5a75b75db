// Filling in a round: which blank is being answered, and what has been typed into it so far.

import { answersTo } from "./answers.js";
import { afterKey, keyOf, numberIn } from "./keypad.js";

/** @import { Fact, Facts, Form } from "./types.js" */

const ON_THE_PAD = ["number", "tally"];

export class Filling {
  /**
   * @param {() => {form: Form, facts: Facts}} source
   * @param {(facts: Facts, seen?: Facts) => void} write
   * @param {() => void} draw
   */
  constructor(source, write, draw) {
    this.source = source;
    this.write = write;
    this.draw = draw;
    /** @type {string | null} The field that was tapped, in place of the first blank. */
    this.chosen = null;
    /** @type {string | (string | number)[] | null} */
    this.typed = null;
    /** @type {Facts} The facts when the typing began. It hides whatever arrives afterwards. */
    this.seen = {};
    /** Whether the questions are shown in place of the aid that would answer them. */
    this.byHand = false;
  }

  get now() {
    const { form, facts } = this.source();
    const { asked, answers, blank } = answersTo(form, facts);
    const shown = form.aid && !this.byHand ? [] : asked;
    const fields = shown.flatMap((question) =>
      question.fields.map((field) => ({ question, field })),
    );
    const wanted =
      fields.find(({ field }) => field.key === this.chosen) ??
      fields.find(({ field }) => blank.includes(field.key));
    const active = wanted && ON_THE_PAD.includes(wanted.question.kind) ? wanted : null;
    return { form, facts, shown, answers, blank, active };
  }

  /** What the lit tally holds so far. */
  get tallied() {
    const { active, facts } = this.now;
    const held = this.typed ?? (active && facts[active.field.key]);
    return Array.isArray(held) ? held : [];
  }

  reset() {
    this.chosen = this.typed = null;
  }

  /**
   * @param {string} key
   * @param {Fact | null} fact
   */
  set(key, fact) {
    if (key !== this.chosen) this.keepTyped();
    const seen = this.typed === null ? undefined : this.seen;
    this.reset();
    this.write({ [key]: fact }, seen);
  }

  /** @param {string} key */
  choose(key) {
    this.keepTyped();
    this.chosen = key;
    this.draw();
  }

  /** Going on to something else does not lose what has been typed. */
  keepTyped() {
    if (this.typed?.length && this.now.active?.field.key === this.chosen) this.confirm();
    else this.typed = null;
  }

  /**
   * The last blank is written tap by tap, so that the sum shows and the round can be saved at once.
   * @param {(string | number)[]} held
   */
  tally(held) {
    const { active, blank } = this.now;
    if (!active || blank.some((key) => key !== active.field.key)) return this.type(held);
    const seen = this.typed === null ? undefined : this.seen;
    [this.chosen, this.typed] = [active.field.key, null];
    this.write({ [active.field.key]: held.length ? held : null }, seen);
  }

  /** @param {string | (string | number)[]} typed */
  type(typed) {
    // Somebody else may fill this blank meanwhile, and the typing must not slide into the next.
    this.chosen = this.now.active?.field.key ?? null;
    if (this.typed === null) this.seen = this.now.facts;
    this.typed = typed;
    this.draw();
  }

  /** @param {string} key */
  press(key) {
    this.type(afterKey(typeof this.typed === "string" ? this.typed : "", key));
  }

  /** Take what has been typed as the answer. */
  confirm() {
    const { active, answers } = this.now;
    const { typed } = this;
    if (!active) return;
    const { key } = active.field;
    if (active.question.kind === "tally") this.set(key, typed ?? answers[key] ?? []);
    else if (typeof typed === "string") this.set(key, numberIn(typed));
    else {
      this.reset();
      this.draw();
    }
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    const { active } = this.now;
    if (active?.question.kind !== "number") return;
    const key = keyOf(event, active.question.negative);
    if (key) this.press(key);
    else if (event.key === "Enter" && this.typed !== null) this.confirm();
    else return;
    event.preventDefault();
  }
}
