// The deck, one suit at a time, so that every card is large enough to tap.

import { suitArt } from "../art.js";
import { h, icon } from "../dom.js";
import { cardName, t } from "../words.js";

/** @import { Question } from "./question.js" */

const SUITS = [..."shdc"];
const RANKS = [..."A23456789TJQK"];

export class Picker {
  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    this.suit = SUITS[0];
  }

  rows() {
    const { question } = this;
    const cards = RANKS.map((rank) => rank + this.suit);
    if (question.form.jokers) cards.push("Jk");
    const tools = [
      this.tool("undo", t("page.referee.remove_last"), () => question.removeLast()),
      this.tool("restart", t("page.referee.clear"), () => question.clear()),
    ];
    const suits = SUITS.map((suit) => this.tab(suit));
    const keys = cards.map((card) => this.key(card));
    return [h("div.referee-suits", {}, suits, tools), h("div.referee-keys", {}, keys)];
  }

  /** @param {string} suit */
  tab(suit) {
    const onclick = () => {
      this.suit = suit;
      this.question.draw();
    };
    const names = { "aria-label": t(`page.suit.${suit}`), "aria-pressed": suit === this.suit };
    return h("button", { key: suit, "data-suit": suit, ...names, onclick }, suitArt(suit));
  }

  /** @param {string} card */
  key(card) {
    const props = {
      key: card[0] + (card === "Jk"),
      "data-suit": card[1],
      "data-pick": card,
      "aria-label": cardName(card),
      "aria-pressed": Boolean(this.question.holder(card)),
      onclick: () => this.question.pick(card),
    };
    if (card === "Jk") return h("button", props, icon("star"), h("small", {}, cardName(card)));
    return h("button", props, card[0].replace("T", "10"), suitArt(card[1]));
  }

  /**
   * @param {string} symbol
   * @param {string} label
   * @param {() => void} onclick
   */
  tool(symbol, label, onclick) {
    const props = { key: symbol, "aria-label": label, title: label, onclick };
    return h("button.referee-tool", { ...props, disabled: this.question.blank }, icon(symbol));
  }
}
