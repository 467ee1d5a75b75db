// What the server says about a game, as one table plays it.

import { h } from "../dom.js";
import { rich, t } from "../words.js";

/**
 * @import { Option, Words } from "../types.js"
 * @typedef {{words: string[], meaning: Words}} Term The first of its words is its title.
 *
 * @typedef {object} Guide
 * @property {{aim: Words, turn: Words, end: Words}} intro
 * @property {string} rules HTML.
 * @property {Term[]} terms
 * @property {string[]} changed The options that are not at their defaults.
 * @property {boolean} timed Whether the game has races or timed windows.
 */

/** @type {Map<string, Promise<Guide | null>>} */
const guides = new Map();

/**
 * Null if no answer came. The next call then asks again.
 * @param {string} game
 * @param {Option[]} options
 */
export function guideTo(game, options) {
  const values = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  const address = `/api/v1/guides/${game}?options=${encodeURIComponent(JSON.stringify(values))}`;
  const guide =
    guides.get(address) ??
    fetch(address)
      .then((answer) => (answer.ok ? answer.json() : Promise.reject(answer)))
      .catch(() => {
        guides.delete(address);
        return null;
      });
  guides.set(address, guide);
  return guide;
}

/** @param {Guide} guide */
export function threeLines({ intro }) {
  /** @type {(label: string, words: Words) => HTMLElement} */
  const line = (label, words) => h("li", {}, h("b", {}, label), h("p", {}, rich(words)));
  return h(
    "ol.three-lines",
    {},
    line(t("page.learning.aim"), intro.aim),
    line(t("page.learning.turn"), intro.turn),
    line(t("page.learning.end"), intro.end),
  );
}

/**
 * The changed ones come first.
 * @param {Guide} guide
 * @param {Option[]} options
 */
export function houseRules({ changed }, options) {
  const isChanged = (/** @type {Option} */ { name }) => changed.includes(name);
  const inOrder = [...options.filter(isChanged), ...options.filter((each) => !isChanged(each))];
  const items = inOrder.map((option) => {
    const value = JSON.stringify(option.value);
    const chosen = option.choices.find((choice) => JSON.stringify(choice.value) === value);
    const note = isChanged(option) && h("small", {}, t("page.learning.changed"));
    return h(
      "li",
      { classes: { changed: note } },
      h("span.grow", {}, rich(option.label), note),
      h("b", {}, rich(chosen?.label ?? [])),
    );
  });
  const list = h("ul.list.tight.panel.in-force", {}, items);
  return items.length ? [h("h3", {}, t("page.at_this_table")), list] : [];
}
