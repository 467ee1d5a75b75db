// The games, and which of them suit some people with some time.

import { find } from "../dom.js";
import { t } from "../words.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} tagline
 * @property {string} players In words.
 * @property {string[]} names In every language.
 * @property {number} fewest
 * @property {number} most
 * @property {number[]} minutes For 1, 2, 3... people.
 * @property {string[]} cover
 * @property {string} tint
 *
 * @typedef {{title: string, games: Game[]}} Shelf
 */

/** @type {Game[]} */
export const GAMES = JSON.parse(find("#catalogue").textContent ?? "[]");

/** @param {string | null} id */
export function gameWith(id) {
  return GAMES.find((game) => game.id === id);
}

/**
 * @param {Game} game
 * @param {number} people
 */
export function minutesFor(game, people) {
  return game.minutes[Math.min(people, game.most) - 1] ?? 0;
}

/**
 * Every game, on the first shelf that it belongs to. Those that fit come first.
 * @param {number} people
 * @param {number} minutes The time that they have, or 0 for no limit.
 * @returns {Shelf[]}
 */
export function shelves(people, minutes) {
  /** @param {Game} game */
  const time = (game) => minutesFor(game, people);
  const fit = minutes ? `page.chooser.fit_${minutes}` : "page.chooser.fit";
  const [fitting, withBots, longer, tooSmall] = [
    people === 1 ? t("page.chooser.solitaires") : t(fit, { n: people }),
    people === 1 ? t("page.chooser.against_bots") : t("page.chooser.with_bots"),
    t("page.chooser.longer"),
    t("page.chooser.for_fewer"),
  ].map((title) => /** @type {Shelf} */ ({ title, games: [] }));
  for (const game of GAMES) {
    if (people > game.most) tooSmall.games.push(game);
    else if (minutes && time(game) > minutes) longer.games.push(game);
    else (people < game.fewest ? withBots : fitting).games.push(game);
  }
  if (people === 1) fitting.games.sort((a, b) => a.most - b.most);
  else if (minutes) fitting.games.sort((a, b) => time(b) - time(a));
  longer.games.sort((a, b) => time(a) - time(b));
  return [fitting, withBots, longer, tooSmall].filter((shelf) => shelf.games.length);
}

/**
 * The games with that in a name, and then those with it in their description.
 * @param {string} typed
 */
export function search(typed) {
  const wanted = folded(typed);
  /** @param {string} text */
  const has = (text) => wanted !== "" && folded(text).includes(wanted);
  const named = GAMES.filter((game) => game.names.some(has));
  const described = GAMES.filter(
    (game) => has(game.tagline) || (game.most === 1 && has(t("page.chooser.solitaire"))),
  );
  return [...new Set([...named, ...described])];
}

/** @param {string} text */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}
