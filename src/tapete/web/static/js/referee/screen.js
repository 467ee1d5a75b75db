// One game's question: its cards on the cloth, the answer on paper, and the picker below.

import { find, h, icon, patch } from "../dom.js";
import { optionList } from "../options.js";
import { cardPicture, number, rich, sign, t } from "../words.js";
import { Picker } from "./picker.js";
import { Question } from "./question.js";

/** @import { Form, Group, Item } from "./question.js" */

/** @param {Form} form */
export function openQuestion(form) {
  const question = new Question(form, draw);
  const picker = new Picker(question);
  const field = /** @type {HTMLInputElement} */ (find("#cards"));
  let answered = false;

  function draw() {
    const { group, groups } = question;
    const choose = question.choose.bind(question);
    const more = groups.length < form.mostFields ? [addButton(question)] : [];
    patch(find("#groups"), [...groups.map((each, at) => groupButton(question, each, at)), ...more]);
    patch(find("#answer"), [
      ...(form.extra.length ? [optionList(form.extra, choose)] : []),
      ...explanation(question),
    ]);
    patch(find("#options"), form.options.length ? [optionList(form.options, choose)] : []);
    patch(find("#status"), [status(question)]);
    patch(find("#picker"), picker.rows());
    find("main").setAttribute("aria-busy", String(question.stale));
    find("#typing label").textContent = t("page.referee.type", { group: group.label });
    if (field.value !== group.text) field.value = group.text;
    // On a small phone, the picker would hide that there is an explanation at all.
    if (question.answer.result && !answered && document.activeElement !== field) {
      document.querySelector(".referee-items li")?.scrollIntoView({ block: "nearest" });
    }
    if (answered && question.blank) scrollTo(0, 0);
    answered = Boolean(question.answer.result);
  }

  field.oninput = () => question.type(field.value);
  find("#typing").onsubmit = (event) => {
    event.preventDefault();
    // After the last group, the phone's keyboard makes way for the answer.
    if (question.at === question.groups.length - 1) field.blur();
    question.turnTo(question.at + 1);
    question.ask();
  };
  draw();
}

/**
 * @param {Question} question
 * @param {Group} group
 * @param {number} at
 */
function groupButton(question, group, at) {
  const cards = group.cards ?? [];
  const gaps = Math.max((group.full || 1) - cards.length, 0);
  const places = cards.length + gaps;
  return h(
    "button.referee-group",
    {
      key: at,
      "aria-pressed": at === question.at,
      vars: { places: group.columns || places },
      classes: { wide: places > 4 || question.groups.length === 1 },
      onclick: () => question.turnTo(at),
    },
    h("span.referee-label", {}, h("b", {}, group.label), h("small", {}, group.advice)),
    h(
      "span.referee-cards",
      {},
      cards.map(cardPicture),
      Array.from({ length: gaps }, () => h("span.slot")),
    ),
  );
}

/** @param {Question} question */
function addButton(question) {
  const onclick = () => question.addGroup();
  return h("button.referee-add", { onclick }, icon("plus"), t("page.referee.add_hand"));
}

/** @param {Question} question */
function status({ answer: { result, wanted, problem } }) {
  if (result) return h("b.referee-verdict", {}, rich(result.verdict));
  if (problem) return h("span.problem", {}, rich(problem));
  return h("span", {}, wanted ? rich(wanted) : t("page.referee.start"));
}

/** @param {Question} question */
function explanation({ answer: { result }, groups }) {
  const note = groups.find((group) => group.note)?.note;
  const notes = note ? [h("p.referee-note", {}, rich(note))] : [];
  if (!result) return notes;
  const reasons = result.reasons.map((reason) => h("p", {}, rich(reason)));
  const props = { key: "items", "aria-label": t("page.referee.answer") };
  const items = result.items.length
    ? [h("ul.list.panel.referee-items", props, result.items.map(line))]
    : [];
  return [...notes, ...reasons, ...items];
}

/** @param {Item} item */
function line({ label, cards, points }) {
  const signs = cards.flatMap((card) => [sign(card), " "]);
  return h(
    "li",
    {},
    h("span.grow", {}, rich(label)),
    h("span.referee-signs", {}, signs),
    points !== null && h("b.referee-points", {}, number(points)),
  );
}
