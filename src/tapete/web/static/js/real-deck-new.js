// The form for a new score sheet: who plays, and by which house rules.

import { reasonFor, requestAt } from "./api.js";
import { find, h, patch } from "./dom.js";
import { optionList } from "./options.js";
import { withPassword } from "./password.js";
import { Names } from "./real-deck/names.js";
import { rich, t } from "./words.js";

/** @import { Option, Value, Words } from "./types.js" */

const form = find("#new-sheet");
/** @type {{id: string, fewest: number, most: number, usual: number}} */
const game = JSON.parse(find("#game").textContent ?? "{}");
const names = new Names(game, draw, ask);
/** @type {Record<string, Value>} */
const options = {};
/** @type {{options: Option[], sides: number[][]}} */
let table = { options: [], sides: [] };
/** @type {Words | undefined} */
let problem;
let asked = 0;
let starting = false;

function draw() {
  /** @param {Record<string, Value>} changed */
  function change(changed) {
    Object.assign(options, changed);
    ask();
  }
  const rules = table.options.length > 0 && [
    h("h2", {}, t("page.house_rules")),
    optionList(table.options, change),
  ];
  const props = { id: "start", disabled: starting, onclick: start };
  patch(form, [
    names.draw(table.sides),
    h("section.house-rules", {}, rules),
    h(
      "footer.deal",
      {},
      h("p.problem", { role: "alert" }, problem && rich(problem)),
      h("button.btn.primary", props, t("page.real_deck.start")),
    ),
  ]);
}

/** Only the game knows who are partners, and which rules suit so many players. */
async function ask() {
  const mine = ++asked;
  const body = { game: game.id, players: names.places.length, options };
  draw();
  const answer = await requestAt("POST", "/api/real-deck/tables", body).catch((error) => ({
    ...table,
    problem: reasonFor(error),
  }));
  if (mine !== asked) return;
  table = answer;
  problem = answer.problem;
  draw();
}

async function start() {
  const blank = names.blank();
  if (blank && names.typed().length < game.fewest) {
    problem = [t("page.real_deck.unnamed", { n: names.places.indexOf(blank) + 1 })];
    draw();
    return names.focus(blank);
  }
  starting = true;
  draw();
  try {
    const body = { game: game.id, names: names.typed(), options };
    const { code } = await withPassword(() => requestAt("POST", "/api/v1/sheets", body));
    names.remember();
    location.replace(`/r/${code}`); // Going back must not offer a second sheet.
  } catch (error) {
    problem = reasonFor(error);
    starting = false;
    draw();
  }
}

form.onkeydown = (event) => names.hear(event);
form.oninput = (event) => {
  if (!(event.target instanceof HTMLInputElement)) return;
  problem = undefined;
  draw();
};
ask();
