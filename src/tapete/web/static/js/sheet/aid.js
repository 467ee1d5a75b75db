// A live aid. The server works out what its taps come to, so the page holds no rules.

import { h, icon } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { plain, rich, t } from "../words.js";
import { board } from "./aid-board.js";
import { SheetClock } from "./aid-clock.js";
import { afterKey, keyOf, keypad, numberIn } from "./keypad.js";

/**
 * @import { Aid, Key, Keys } from "./aid-types.js"
 * @import { SheetPage } from "./page.js"
 * @import { Form } from "./types.js"
 */

export class LiveAid {
  /** @param {SheetPage} page */
  constructor(page) {
    this.page = page;
    this.timer = new SheetClock(page);
    /** @type {{word: string, digits: string} | null} The amount that is being typed. */
    this.typing = null;
    /** Where the aid was when it was last brought into view. */
    this.shownAt = "";
    document.addEventListener("keydown", (event) => this.hear(event));
  }

  /** The sheet's clock, if its game has countdowns. */
  clock() {
    return this.timer.draw(!this.page.now.form?.aid);
  }

  get offline() {
    return this.page.outbox.stuck || this.page.connection.troubled;
  }

  /** @param {Form} form */
  unsent({ row }) {
    return this.page.outbox.waiting.filter((each) => each.does === "tap" && each.row === row);
  }

  /** The key whose amount is being typed, for as long as it is offered. */
  entry() {
    const { typing } = this;
    const form = this.page.state?.form;
    if (!typing || !form?.aid) return null;
    const found = keyNamed(form.aid, typing.word);
    if (!found?.key.amount) return null;
    const [least, most] = found.key.amount;
    const amount = numberIn(typing.digits);
    const fits = amount !== null && least <= amount && amount <= most;
    const send = () => fits && this.tap(form, `${typing.word} ${amount}`, false);
    return { ...found, digits: typing.digits, least, most, fits, send };
  }

  /** @param {Form} form One that has an `aid`. */
  draw(form) {
    const aid = /** @type {Aid} */ (form.aid);
    const amount = this.amountPad(form);
    if (!amount) this.typing = null;
    this.keepInView(`${form.row} ${form.taps} ${Boolean(amount)}`, aid.keys.length > 0);
    return h(
      "div.aid",
      { "data-taps": form.taps },
      board(this.page, form.seated, aid.pieces),
      h("div.aid-status", {}, h("p", { role: "status" }, rich(aid.status)), this.undoButton(form)),
      amount ?? aid.keys.map((keys, at) => this.row(form, keys, at)),
      this.offline && this.unsentTaps(form, aid),
    );
  }

  /**
   * The totals and the rounds above it can push its keys off a phone.
   * @param {string} position
   * @param {boolean} hasKeys
   */
  keepInView(position, hasKeys) {
    if (position === this.shownAt) return;
    this.shownAt = position;
    if (!hasKeys || this.page.sheet) return;
    queueMicrotask(() => document.querySelector(".aid")?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * The bar has one too, but it is often out of view.
   * @param {Form} form
   */
  undoButton(form) {
    const { page } = this;
    const { undo } = page.now;
    if (!undo || !form.taps) return null;
    const onclick = () => {
      swallowSecondTap();
      page.change("undo", { step: undo.id });
    };
    const label = t("page.sheet.undo", { what: plain(undo.label) });
    const disabled = page.outbox.waiting.length > 0;
    return h("button", { "aria-label": label, title: label, disabled, onclick }, icon("undo"));
  }

  /**
   * @param {Form} form
   * @param {Keys} keys
   * @param {number} at
   */
  row(form, { keys, label, seat }, at) {
    const name = seat !== null && this.page.nameOf(form.seated[seat]);
    const title = label ? rich(label) : name && h("b", {}, name);
    return h(
      "div.aid-row",
      { key: at, role: name ? "group" : null, "aria-label": name || null },
      title && h("p", {}, title),
      h(
        "div.aid-keys",
        {},
        keys.map((key, nth) => this.key(form, key, nth)),
      ),
    );
  }

  /**
   * A key that is off may be on by the time that the taps before this one have arrived.
   * @param {Form} form
   * @param {Key} key
   * @param {number} nth
   */
  key(form, { word, label, note, style, amount, enabled, pressed, repeats }, nth) {
    const behind = this.unsent(form).length > 0;
    const blocked = form.aid?.in_turns ? behind || !enabled : !enabled && !behind;
    const onclick = () => {
      if (blocked) return;
      if (!amount) return this.tap(form, word, repeats);
      swallowSecondTap();
      this.type({ word, digits: "" });
    };
    const props = {
      key: nth,
      "data-tap": word,
      "aria-disabled": !enabled || (blocked && this.offline),
      "aria-pressed": pressed,
      classes: { primary: style === "primary", wordy: label.some(isAWord) },
      onclick,
    };
    return h("button.key", props, h("span", {}, rich(label)), note && h("small", {}, rich(note)));
  }

  /**
   * @param {Form} form
   * @param {string} word
   * @param {boolean} repeats
   */
  tap(form, word, repeats) {
    if (!repeats) swallowSecondTap();
    this.typing = null;
    if (!form.taps) this.timer.startIfNew();
    this.page.change("tap", { row: form.row, word, after: form.taps });
  }

  /** @param {{word: string, digits: string} | null} typing */
  type(typing) {
    this.typing = typing;
    this.page.draw();
  }

  /** @param {string} key */
  press(key) {
    if (this.typing) this.type({ ...this.typing, digits: afterKey(this.typing.digits, key) });
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    const entry = !this.page.sheet && document.querySelector(".aid-amount") && this.entry();
    if (!entry) return;
    const key = keyOf(event, false);
    if (key) this.press(key);
    else if (event.key === "Escape") this.type(null);
    else if (event.key === "Enter" && !document.activeElement?.closest(".aid-amount")) entry.send();
    else return;
    event.preventDefault();
  }

  /** @param {Form} form */
  amountPad(form) {
    const entry = this.entry();
    if (!entry) return null;
    const { key, seat, digits, least, most, fits, send } = entry;
    const cancel = () => {
      swallowSecondTap();
      this.type(null);
    };
    return h(
      "div.aid-amount",
      {},
      h(
        "p",
        { role: "status" },
        seat !== null && `${this.page.nameOf(form.seated[seat])} · `,
        rich(key.label),
        h("b", {}, digits),
        h("small", {}, t("page.aid.range", { least, most })),
      ),
      keypad((pressed) => this.press(pressed), false),
      h(
        "div.aid-keys",
        {},
        h("button.key.wordy", { onclick: cancel }, t("page.aid.cancel")),
        h(
          "button.key.wordy.primary",
          { "aria-disabled": !fits, onclick: send },
          t("page.aid.confirm"),
        ),
      ),
    );
  }

  /**
   * @param {Form} form
   * @param {Aid} aid
   */
  unsentTaps(form, aid) {
    const taps = this.unsent(form).map(({ word }) => {
      const [stem, amount] = String(word).split(" ");
      const whole = keyNamed(aid, String(word));
      const found = whole ?? keyNamed(aid, stem);
      if (!found) return "…";
      const name = found.seat !== null && this.page.nameOf(form.seated[found.seat]);
      return [name, plain(found.key.label), !whole && amount].filter(Boolean).join(" ");
    });
    return taps.length > 0 && h("p.coming", {}, t("page.aid.unsent", { taps: taps.join(", ") }));
  }
}

/**
 * @param {Aid} aid
 * @param {string} word
 */
function keyNamed(aid, word) {
  const all = aid.keys.flatMap(({ keys, seat }) => keys.map((key) => ({ key, seat })));
  return all.find(({ key }) => key.word === word);
}

/** @param {unknown} part */
function isAWord(part) {
  return typeof part === "string" && part.length > 2;
}
