// «Somos» and «Tenemos»: how many we are and how long we have. The browser remembers both.

import { h } from "../dom.js";
import { store, storedJson } from "../storage.js";
import { t } from "../words.js";
import { GAMES } from "./catalogue.js";
import { duration } from "./chooser.js";

const REMEMBERED = "tapete-party";
const MANY = 6;
const COUNTS = Array.from({ length: Math.max(...GAMES.map((game) => game.most)) }, (_, n) => n + 1);
const TIMES = [10, 20, 30, 0];

export const party = { people: 4, minutes: 30 };

const last = storedJson(REMEMBERED) ?? {};
if (COUNTS.includes(last.people) && TIMES.includes(last.minutes)) Object.assign(party, last);

/** @param {() => void} redraw */
export function partyQuestions(redraw) {
  /**
   * @param {string} label
   * @param {boolean} chosen
   * @param {Partial<typeof party>} change
   */
  function answer(label, chosen, change) {
    function onclick() {
      if (!chosen) Object.assign(party, change);
      store(REMEMBERED, JSON.stringify(party));
      redraw();
    }
    return h("button", { key: label, "aria-pressed": chosen, onclick }, label);
  }
  /** @param {number} people */
  const count = (people) => answer(String(people), party.people === people, { people });
  /** @param {number} minutes */
  const time = (minutes) =>
    answer(minutes ? duration(minutes) : t("page.home_page.longer"), party.minutes === minutes, {
      minutes,
    });
  const many = party.people >= MANY;
  const few = [...COUNTS.slice(0, MANY - 1).map(count), answer(`${MANY}+`, many, { people: MANY })];
  return h(
    "div.party",
    {},
    h("b", {}, t("page.home_page.we_are")),
    answers(t("page.home_page.how_many"), few),
    many && answers(t("page.home_page.exactly"), COUNTS.slice(MANY - 1).map(count)),
    h("b", {}, t("page.home_page.we_have")),
    answers(t("page.home_page.how_long"), TIMES.map(time)),
  );
}

/**
 * @param {string} question
 * @param {HTMLElement[]} buttons
 */
function answers(question, buttons) {
  return h("div.answers", { key: question, role: "group", "aria-label": question }, buttons);
}
