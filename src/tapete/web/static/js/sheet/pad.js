// The keys under a form. They answer the blank that is lit, and then move on to the next.

import { h, icon } from "../dom.js";
import { number, rich, t } from "../words.js";
import { keypad } from "./keypad.js";

/**
 * @import { Filling } from "./filling.js"
 * @import { SheetPage } from "./page.js"
 * @import { Choice, Fact, Question } from "./types.js"
 */

/**
 * An answer as its cell shows it.
 * @param {Question} question
 * @param {Fact} fact
 * @returns {(Node | string)[]}
 */
export function shown(question, fact) {
  if (Array.isArray(fact)) {
    return fact.length
      ? fact.flatMap((each) => [" ", ...shown(question, each)]).slice(1)
      : [t("page.sheet.none")];
  }
  const label = question.choices.find(({ value }) => value === fact)?.label;
  return label ? rich(label) : [number(Number(fact))];
}

/**
 * @param {SheetPage} page
 * @param {Filling} filling
 * @param {HTMLElement | false} [save] It takes the place of «Next» once the last tally is begun.
 */
export function pad(page, filling, save) {
  const { active, answers } = filling.now;
  if (!active) return null;
  const { question, field } = active;
  const { typed, tallied } = filling;
  const tally = question.kind === "tally";
  const typing = !tally && (typed !== null || !question.choices.length);
  const about = field.player !== null && [h("b", {}, page.nameOf(field.player)), " · "];
  const title = h("p.grow", { role: "status" }, about, rich(question.label));
  const done = h(
    "button.btn.primary.next",
    {
      onclick: () => filling.confirm(),
      disabled: typing && typed === null && answers[field.key] === null,
    },
    tally && !tallied.length ? t("page.sheet.none") : t("page.sheet.next"),
  );
  const other = h("button.link", { onclick: () => filling.type("") }, t("page.sheet.other_number"));
  let keys = choiceKeys(filling, question, field.key, field.barred);
  if (tally) keys = tallyKeys(filling, question);
  if (typing) keys = keypad((key) => filling.press(key), question.negative);
  const onward = (tallied.length > 0 && typed === null && save) || done;
  return h("div.pad", {}, h("div.heading", {}, title, tally || typing ? onward : other), keys);
}

/**
 * @param {Filling} filling
 * @param {Question} question
 * @param {string} key
 * @param {number | null} barred
 */
function choiceKeys(filling, question, key, barred) {
  const { facts } = filling.now;
  const keys = question.choices.map(({ value }) =>
    choiceKey(question, value, () => filling.set(key, value), {
      "aria-pressed": facts[key] === value,
      "aria-label": value === barred ? t("page.sheet.barred", { n: value }) : null,
      classes: { barred: value === barred },
    }),
  );
  return inRows(keys);
}

/**
 * @param {Filling} filling
 * @param {Question} question
 */
function tallyKeys(filling, question) {
  const { tallied } = filling;
  const keys = question.choices.map(({ value }) =>
    choiceKey(question, value, () => filling.tally([...tallied, value])),
  );
  const erase = {
    key: "erase",
    "aria-label": t("page.sheet.erase"),
    onclick: () => filling.tally(tallied.slice(0, -1)),
  };
  return inRows([...keys, h("button.key", erase, icon("back"))]);
}

/**
 * @param {Question} question
 * @param {Choice["value"]} value
 * @param {() => void} onclick
 * @param {object} [more]
 */
function choiceKey(question, value, onclick, more = {}) {
  const key = h(
    "button.key",
    { key: value, "data-press": value, onclick, ...more },
    shown(question, value),
  );
  if ((key.textContent ?? "").length > 4) key.classList.add("wide");
  return key;
}

/** @param {HTMLElement[]} keys */
function inRows(keys) {
  const room = keys.length + keys.filter((key) => key.matches(".wide")).length;
  const across = Math.max(4, Math.ceil(room / Math.ceil(room / 7)));
  return h("div.pad-keys", { key: "choices", vars: { across } }, keys);
}
