// The games as tiles, and the sheet in which all of them can be searched.

import { h, icon } from "../dom.js";
import { cardPicture, t } from "../words.js";
import { minutesFor, search, shelves } from "./catalogue.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Game, Shelf } from "./catalogue.js"
 *
 * @typedef {(game: Game) => void} Pick
 */

const MOST_HOURS = 3; // Past this, a table stops when it has had enough.

/** @param {Game} game */
export function coverOf(game) {
  const cards = game.cover.map(cardPicture);
  return h(`span.cover.overlapping.${game.tint}`, { "aria-hidden": true }, cards);
}

/** @param {number} minutes */
export function duration(minutes) {
  if (minutes < 60) return t("page.chooser.minutes", { n: minutes });
  if (minutes > 60 * MOST_HOURS) return t("page.chooser.over_hours", { n: MOST_HOURS });
  const hours = (minutes / 60).toLocaleString(document.documentElement.lang);
  return t("page.chooser.hours", { n: hours });
}

/**
 * @param {Game} game
 * @param {number} people
 * @param {Pick} pick
 */
function tile(game, people, pick) {
  const seats = game.fewest === game.most ? game.most : `${game.fewest}–${game.most}`;
  const minutes = minutesFor(game, people);
  return h(
    "button.game.panel",
    { key: game.id, "data-game": game.id, onclick: () => pick(game) },
    coverOf(game),
    h("b", {}, game.title),
    h("small", {}, game.tagline),
    h(
      "small.figures",
      {},
      h("span", { role: "img", "aria-label": game.players }, icon("person"), seats),
      minutes > 0 && h("span", {}, icon("clock"), duration(minutes)),
    ),
  );
}

/**
 * @param {Shelf} shelf
 * @param {number} people
 * @param {Pick} pick
 * @param {Child} [beside] What goes next to its title.
 */
export function shelfOf({ title, games }, people, pick, beside) {
  const tiles = games.map((game) => tile(game, people, pick));
  return h(
    "section.shelf",
    {},
    title && h("div.heading", {}, h("h2", {}, title), beside),
    h("div.games", {}, tiles),
  );
}

/**
 * Returns what draws the body of the sheet. It remembers what has been typed.
 * @param {number} people
 * @param {Pick} pick
 * @param {() => void} redraw
 * @param {Shelf[]} [all] What it shows until something is found.
 */
export function searchableGames(people, pick, redraw, all = shelves(people, 0)) {
  let typed = "";
  /** @param {Event} event */
  function oninput(event) {
    typed = /** @type {HTMLInputElement} */ (event.target).value.trim();
    redraw();
  }
  return () => {
    const games = search(typed);
    const shown = games.length ? [{ title: "", games }] : all;
    const outcome = games.length
      ? h("span.unseen", {}, t("page.chooser.found", { n: games.length }))
      : typed && t("page.chooser.none", { name: typed });
    const field = h("input", {
      type: "search",
      placeholder: t("page.chooser.search"),
      "aria-label": t("page.chooser.search"),
      maxlength: 40,
      autocomplete: "off",
      autocorrect: "off",
      oninput,
    });
    return h(
      "div.chooser",
      {},
      h("label.search", {}, icon("search"), field),
      h("p.outcome", { role: "status" }, outcome),
      shown.map((shelf) => shelfOf(shelf, people, pick)),
    );
  };
}
