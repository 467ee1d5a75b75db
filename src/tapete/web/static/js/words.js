// The page's own texts, and the server's, as elements.

import { cardArt, suitArt } from "./art.js";
import { find, h } from "./dom.js";

/** @import { Words } from "./types.js" */

/** @type {Record<string, string>} */
const TEXTS = JSON.parse(find("#texts").textContent ?? "{}");
const CARD = /^([2-9TJQKA][cdhs]|Jk)$/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A name in Arabic or Hebrew would otherwise carry off the numbers and signs beside it.
 * @param {string} text
 */
function apart(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [facts]
 */
export function t(key, facts = {}) {
  if (!(key in TEXTS)) throw new Error(`There is no text for ${key}`);
  return TEXTS[key].replace(/\{(\w+)\}/g, (_, name) => apart(String(facts[name])));
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}

/** @param {number} points */
export function number(points) {
  return String(points).replace("-", "−");
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : number(points);
}

/** @param {string | null} card */
export function cardName(card) {
  if (card === null || card === "back") return t("page.card.back");
  if (card === "Jk") return t("page.card.joker");
  if (card.length === 1) return t(`page.rank.${card}`);
  return t("page.card.name", { rank: t(`page.rank.${card[0]}`), suit: t(`page.suit.${card[1]}`) });
}

/**
 * In Spanish the article before a king agrees with its letter, «la K», so it is read that way.
 * @param {string} card
 */
function nameInText(card) {
  if (!/^K[cdhs]$/.test(card)) return cardName(card);
  return t("page.card.name", {
    rank: t("page.card.king_in_text"),
    suit: t(`page.suit.${card[1]}`),
  });
}

/**
 * A card or a suit within running text.
 * @param {string} name
 */
export function sign(name) {
  if (name === "Jk" || name === "back") return h("span", {}, cardName(name));
  if (/^[2-9TJQKA]$/.test(name)) return h("b", {}, name.replace("T", "10"));
  const suit = name.slice(-1);
  const label = name === suit ? t(`page.suit.${suit}`) : nameInText(name);
  return h(
    "span.sign",
    { role: "img", "aria-label": label, classes: { red: "dh".includes(suit) } },
    name.slice(0, -1).replace("T", "10"),
    suitArt(suit),
  );
}

/**
 * A card that is only to be looked at.
 * @param {string | null} card
 */
export function cardPicture(card) {
  const face = card ?? "back";
  const props = { "data-card": face, role: "img", "aria-label": cardName(card) };
  return h("span.card", props, cardArt(face));
}

/**
 * @param {Words} words
 * @param {(string | Words)[]} [picked] What the player has selected: words, or their labels.
 * @returns {(Node | string)[]}
 */
export function rich(words, picked = []) {
  return words.flatMap((part) => {
    if (typeof part === "string") return apart(part);
    if ("strong" in part) return h("b", {}, rich(part.strong, picked));
    if ("picked" in part) return pickedWords(picked, part.picked);
    return sign(part.rank + part.suit);
  });
}

/**
 * @param {(string | Words)[]} picked
 * @param {string} form
 * @returns {(Node | string)[]}
 */
function pickedWords(picked, form) {
  const places = picked
    .filter((each) => typeof each === "string")
    .filter((each) => !CARD.test(each));
  if (places.length === picked.length) return [listed(places)];
  const shown = picked.flatMap((each) => {
    if (typeof each !== "string") return [" ", ...rich(each)];
    return [" ", CARD.test(each) ? sign(each) : each];
  });
  const [first] = picked;
  if (form !== "the" || picked.length > 1 || typeof first !== "string") return shown.slice(1);
  return [t(/^[JQK][cdhs]/.test(first) ? "page.card.the_court" : "page.card.the"), ...shown];
}

/**
 * @param {Words} words
 * @returns {string}
 */
export function plain(words) {
  const texts = words.map((part) => {
    if (typeof part === "string") return part;
    if ("strong" in part) return plain(part.strong);
    if ("picked" in part) return "";
    return part.rank ? nameInText(part.rank + part.suit) : t(`page.suit.${part.suit}`);
  });
  return texts.join("");
}

/**
 * Draw the cards that the server wrote into a page.
 * @param {ParentNode} root
 */
export function drawCards(root) {
  for (const element of root.querySelectorAll("[data-card]")) {
    element.replaceWith(cardPicture(element.getAttribute("data-card")));
  }
  for (const element of root.querySelectorAll("[data-sign]")) {
    element.replaceWith(sign(element.getAttribute("data-sign") ?? ""));
  }
}
