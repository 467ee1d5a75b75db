// A round's questions, and the sum that their answers come to.

import { h, icon } from "../dom.js";
import { number, plain, rich, signed, t } from "../words.js";
import { NOBODY } from "./answers.js";
import { shown } from "./pad.js";

/**
 * @import { Filling } from "./filling.js"
 * @import { SheetPage } from "./page.js"
 * @import { Field, Form, Question } from "./types.js"
 */

/**
 * Neighbouring questions that are asked of each player share a table.
 * @param {SheetPage} page
 * @param {Filling} filling
 */
export function questions(page, filling) {
  /** @type {Question[][]} */
  const groups = [];
  for (const question of filling.now.shown) {
    const last = groups[groups.length - 1];
    if (last && ofEach(last[0]) && ofEach(question)) last.push(question);
    else groups.push([question]);
  }
  const parts = groups.map((group) =>
    ofEach(group[0]) ? grid(page, filling, group) : single(page, filling, group[0]),
  );
  return parts.length > 0 && h("div.questions.panel", {}, parts);
}

/** @param {Question} question */
function ofEach({ fields }) {
  return fields.every(({ player }) => player !== null);
}

/**
 * @param {SheetPage} page
 * @param {Filling} filling
 * @param {Question[]} group
 */
function grid(page, filling, group) {
  const rows = filling.now.form.sides.flatMap((side) =>
    side.flatMap((player) => {
      const fields = group.map(({ fields }) => fields.find((field) => field.player === player));
      if (!fields.some(Boolean)) return [];
      const who = h("span.asked", {}, page.avatarOf(player), h("b", {}, page.nameOf(player)));
      return h(
        "tr",
        { key: player, classes: { partner: player !== side[0] } },
        h("th", { scope: "row" }, who),
        fields.map((field, at) => h("td", {}, field && cell(page, filling, group[at], field))),
      );
    }),
  );
  const labels = group.map(({ label }) => h("th", { scope: "col" }, rich(label)));
  const props = {
    key: group[0].name,
    classes: { tallies: group[0].kind === "tally", crowded: group.length > 2 },
  };
  return h("table", props, h("thead", {}, h("tr", {}, h("td"), labels)), h("tbody", {}, rows));
}

/**
 * @param {SheetPage} page
 * @param {Filling} filling
 * @param {Question} question
 * @param {Field} field
 */
function cell(page, filling, question, { key, player, worth }) {
  const { active, answers, facts, form } = filling.now;
  const lit = active?.field.key === key;
  const typed = lit ? filling.typed : null;
  const answer = answers[key];
  let content = answer === null ? [] : shown(question, answer);
  if (typed !== null)
    content =
      typeof typed === "string"
        ? [typed.replace("-", "−")]
        : typed.length
          ? shown(question, typed)
          : [];
  const name = [page.nameOf(player), plain(question.label)].filter(Boolean).join(", ");
  const before = form.disputed[key];
  return [
    h(
      "button.answer",
      {
        "data-field": key,
        "aria-current": lit || null,
        classes: { worked: answer !== null && typed === null && (facts[key] ?? null) === null },
        onclick: () => filling.choose(key),
      },
      h("span.unseen", {}, `${name}: ${content.length ? "" : t("page.sheet.blank")}`),
      h("span", {}, content),
      typed === null && Boolean(worth) && h("small", {}, `= ${number(worth ?? 0)}`),
    ),
    before !== undefined &&
      before !== null &&
      h("small.problem", {}, t("page.sheet.someone_wrote"), " ", shown(question, before)),
  ];
}

/**
 * @param {SheetPage} page
 * @param {Filling} filling
 * @param {Question} question
 */
function single(page, filling, question) {
  const { name, kind, label, fields } = question;
  const answer = filling.now.answers[name];
  const title = h("span.grow", {}, rich(label));
  if (kind === "number" || kind === "tally")
    return h("div.question", { key: name }, title, cell(page, filling, question, fields[0]));
  if (kind === "switch") {
    const props = {
      role: "switch",
      "aria-checked": answer,
      "aria-label": plain(label),
      "data-field": name,
    };
    return h(
      "div.question",
      { key: name },
      title,
      h("button.switch", { ...props, onclick: () => filling.set(name, !answer) }, icon("check")),
    );
  }
  const group = { role: "group", "aria-label": plain(label), "data-field": name };
  const due = filling.now.blank[0] === name;
  return h(
    "div.question.naming",
    { key: name, classes: { due } },
    title,
    h("div.names", group, names(page, filling, question)),
  );
}

/**
 * @param {SheetPage} page
 * @param {Filling} filling
 * @param {Question} question
 */
function names(page, filling, { name, kind, nobody }) {
  const { form, facts, answers } = filling.now;
  /** @param {unknown} fact */
  const list = (fact) => (Array.isArray(fact) ? fact : [fact ?? []].flat());
  const marked = list(answers[name] ?? facts[name]);
  const tapped = kind === "order" ? list(facts[name]) : marked;
  /** @param {number} player */
  function tap(player) {
    const at = tapped.indexOf(player);
    if (kind === "player") filling.set(name, player);
    else if (at < 0) filling.set(name, [...tapped, player]);
    else
      filling.set(
        name,
        kind === "order" ? tapped.slice(0, at) : tapped.filter((each) => each !== player),
      );
  }
  return [...form.seated, ...(nobody ? [NOBODY] : [])].map((player) => {
    const place = marked.indexOf(player) + 1;
    return h(
      "button.key",
      { key: player, "data-press": player, "aria-pressed": place > 0, onclick: () => tap(player) },
      place > 0 && h("b", {}, kind === "order" ? place : icon("check")),
      h("span", {}, player === NOBODY && nobody ? rich(nobody) : page.nameOf(player)),
    );
  });
}

/**
 * @param {Form} form
 * @param {boolean} oneDeal
 */
export function explanation({ sum, flaws }, oneDeal) {
  const told = (sum ?? []).filter(({ items }) => items.length || !oneDeal);
  const lines = told.map(({ name, items, points, total }) => {
    const parts = items.map((item) =>
      h(
        "small.item",
        {},
        h("span", {}, rich(item.label)),
        items.length > 1 && h("span", {}, signed(item.points)),
      ),
    );
    return h(
      "li",
      { key: name },
      h("div.grow", {}, h("b", {}, name), parts),
      !oneDeal && h("span.points", {}, signed(points)),
      h("span.total", {}, h("b", {}, number(total)), h("small", {}, t("page.total"))),
    );
  });
  return [
    sum && h("ul.list.panel.itemised.sum", { "aria-label": t("page.sheet.sum") }, lines),
    flaws.length > 0 &&
      h(
        "div.flaws",
        { role: "alert" },
        flaws.map((flaw) => h("p", {}, rich(flaw))),
      ),
  ];
}
