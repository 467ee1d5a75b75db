// A past round, opened to be looked at, corrected or removed. Nothing changes until it is saved.

import { reasonFor, requestAt, requestId } from "../api.js";
import { find, h } from "../dom.js";
import { rich, t } from "../words.js";
import { Filling } from "./filling.js";
import { explanation, questions } from "./form.js";
import { pad } from "./pad.js";

/**
 * @import { SheetPage } from "./page.js"
 * @import { Facts, Form, Row } from "./types.js"
 */

/**
 * @param {SheetPage} page
 * @param {Row} row
 */
export async function openRound(page, row) {
  /** @type {Facts} */
  let edits = {};
  /** @type {(was: Facts) => Promise<Form>} */
  const preview = (was) =>
    requestAt("POST", `${page.connection.path}/previews`, {
      id: requestId(),
      does: "write",
      row: row.id,
      facts: edits,
      was,
    });
  const original = await preview({}).catch((error) =>
    row.counts ? page.tell(reasonFor(error)) : openRemoval(page, row),
  );
  if (!original) return;
  let form = original;
  const was = () =>
    Object.fromEntries(Object.keys(edits).map((key) => [key, original.facts[key] ?? null]));

  /** @param {Facts} facts */
  async function write(facts) {
    const asked = { ...edits, ...facts };
    [edits, form] = [asked, { ...form, sum: null, flaws: [] }];
    page.draw();
    const answer = await preview(was()).catch(() => null);
    if (answer && edits === asked) form = answer;
    page.draw();
  }
  const filling = new Filling(
    () => ({ form, facts: { ...original.facts, ...edits } }),
    write,
    page.draw,
  );

  function save() {
    page.change("write", { row: row.id, facts: edits, was: was() });
    page.close();
  }
  page.open(() => {
    const { blank } = filling.now;
    const label = t(form.flaws.length ? "page.sheet.keep_anyway" : "page.sheet.keep");
    const buttons = [
      removeButton(page, row),
      h("button.btn.primary", { disabled: blank.length > 0, onclick: save }, label),
    ];
    return {
      name: "sheet-round",
      title: rich(form.title),
      subtitle: t("page.sheet.tap_to_correct"),
      body: [questions(page, filling), ...explanation(form, page.now.one_deal)],
      buttons: pad(page, filling) ?? buttons,
      close: page.close,
    };
  });
  page.onKey = (event) => filling.hear(event);
}

/**
 * For a row that has nothing to correct.
 * @param {SheetPage} page
 * @param {Row} row
 */
export function openRemoval(page, row) {
  page.open(() => ({
    name: "sheet-row",
    title: rich(row.title),
    body: row.flaws.map((flaw) => h("p.problem", {}, rich(flaw))),
    buttons: removeButton(page, row),
    close: page.close,
  }));
}

/**
 * @param {SheetPage} page
 * @param {Row} row
 */
export function removeButton(page, { id }) {
  const onclick = () => {
    page.change("remove", { row: id });
    page.close();
    page.tell([t("page.sheet.removed")]);
    find(".bar").scrollIntoView(); // Its arrow is the way back.
  };
  return h("button.btn", { key: "remove", onclick }, t("page.sheet.remove"));
}
