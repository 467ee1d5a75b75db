// What a form's facts settle. The server works this out too, but the form must work without it.

/** @import { Fact, Facts, Form, Question } from "./types.js" */

export const NOBODY = -1;

/**
 * @param {Form} form
 * @param {Facts} facts
 */
export function answersTo(form, facts) {
  /** @type {Facts} */
  const answers = {};
  const asked = form.questions.filter((question) => {
    const needed = question.needs ? answers[question.needs] : true;
    if (needed === null || needed === undefined || needed === false || needed === NOBODY)
      return false;
    Object.assign(answers, answered(question, form, facts));
    return true;
  });
  const blank = Object.keys(answers).filter((key) => answers[key] === null);
  return { asked, answers, blank };
}

/**
 * @param {Question} question
 * @param {Form} form
 * @param {Facts} facts
 * @returns {Facts}
 */
function answered({ kind, fields, total, one_empty, default: usual }, form, facts) {
  const unset = { switch: false, players: [] }[kind] ?? usual;
  let values = fields.map(({ key }) => facts[key] ?? form.settled[key] ?? unset);
  if (kind === "order") values = values.map((value) => wholeOrder(value, form.seated));
  if (total !== null) {
    const left = total - values.map(Number).reduce((sum, value) => sum + (value || 0), 0);
    const blanks = values.filter((value) => value === null).length;
    if (blanks === 1 || left === 0) values = values.map((value) => value ?? Math.max(0, left));
  }
  const held = values.filter((value) => Array.isArray(value) && value.length > 0);
  if (one_empty && held.length === values.length - 1) values = values.map((value) => value ?? []);
  return Object.fromEntries(fields.map(({ key }, at) => [key, values[at]]));
}

/**
 * @param {Fact | null} named
 * @param {number[]} seated
 */
function wholeOrder(named, seated) {
  const known = Array.isArray(named) ? named.filter((each) => seated.includes(Number(each))) : [];
  const rest = seated.filter((player) => !known.includes(player));
  return rest.length <= 1 && known.length ? [...known, ...rest] : null;
}
