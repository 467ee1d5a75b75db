// The round being played. Each answer is sent as it is given, so everybody fills in the same form.

import { h, icon } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { menuRow } from "../menu-row.js";
import { plain, rich, t } from "../words.js";
import { LiveAid } from "./aid.js";
import { Filling } from "./filling.js";
import { explanation, questions } from "./form.js";
import { pad } from "./pad.js";

/**
 * @import { SheetPage } from "./page.js"
 * @import { Facts, Form } from "./types.js"
 */

export class Draft {
  /** @param {SheetPage} page */
  constructor(page) {
    this.page = page;
    this.filling = new Filling(
      () => this.source(),
      (facts, seen) => this.write(facts, seen),
      page.draw,
    );
    this.aid = new LiveAid(page);
    this.row = "";
  }

  /** The server's form, with what this device has done since. */
  source() {
    const { page } = this;
    let form = /** @type {Form} */ (page.now.form);
    let { facts } = form;
    for (const change of page.outbox.waiting) {
      if (change.row !== form.row) continue;
      if (change.does === "write")
        [form, facts] = [
          { ...form, sum: null, flaws: [] },
          { ...facts, ...change.facts },
        ];
      if (change.does === "save") [form, facts] = [guessAtNext(form, plain(page.now.heading)), {}];
    }
    return { form, facts };
  }

  /**
   * @param {Facts} facts
   * @param {Facts} [before] What the writer saw there.
   */
  write(facts, before = this.source().facts) {
    const { form } = this.source();
    const was = Object.fromEntries(Object.keys(facts).map((key) => [key, before[key] ?? null]));
    this.page.change("write", { row: form.row, facts, was });
  }

  draw() {
    const { page, filling } = this;
    const { form } = this.source();
    if (form.row !== this.row) filling.reset();
    this.row = form.row;
    const { facts, blank, active } = filling.now;
    const dealer = page.nameOf(Number(facts.dealer ?? form.dealer));
    const deals = h(
      "button.link",
      { onclick: () => this.chooseDealer() },
      t("page.sheet.deals", { name: dealer }),
      icon("pencil"),
    );
    const toggle = () => {
      filling.byHand = !filling.byHand;
      page.draw();
    };
    const live = form.aid && !filling.byHand;
    const save = !blank.length && this.saveButton(form);
    const foot = pad(page, filling, save) ?? save;
    return h(
      "section.draft",
      { "data-row": form.row, "aria-busy": page.outbox.waiting.length > 0 },
      h("div.heading", {}, h("h2", {}, rich(form.title)), deals),
      form.coming.length > 0 &&
        h(
          "ul.coming",
          {},
          form.coming.map((line) => h("li", {}, rich(line))),
        ),
      this.aid.clock(),
      live && this.aid.draw(form),
      questions(page, filling),
      !blank.length && explanation(form, page.now.one_deal),
      form.aid &&
        h(
          "button.link",
          { key: "by-hand", onclick: toggle },
          t(live ? "page.sheet.by_hand" : "page.sheet.with_aid"),
        ),
      foot && h("footer.deal", { classes: { padded: active } }, foot),
    );
  }

  /** @param {Form} form */
  saveButton({ row, flaws }) {
    const onclick = () => {
      swallowSecondTap();
      this.page.change("save", { row });
    };
    const usual = this.page.now.one_deal ? "page.sheet.save_result" : "page.sheet.save";
    const label = t(flaws.length ? "page.sheet.save_anyway" : usual);
    return h("button.btn.save", { classes: { primary: !flaws.length }, onclick }, label);
  }

  chooseDealer() {
    const { page } = this;
    const rows = () =>
      this.source().form.seated.map((player) =>
        menuRow("person", page.nameOf(player), () => {
          this.write({ dealer: player });
          page.close();
        }),
      );
    page.open(() => ({
      name: "sheet-dealer",
      title: t("page.sheet.who_deals"),
      body: page.now.form && h("ul.list.menu.panel", {}, rows()),
      close: page.close,
    }));
  }
}

/**
 * Until the server says what the next round asks, ask the same and take nothing for granted.
 * @param {Form} form
 * @param {string} heading
 * @returns {Form}
 */
function guessAtNext(form, heading) {
  const questions = form.questions.map((question) => ({
    ...question,
    total: null,
    default: null,
    fields: question.fields.map((field) => ({ ...field, barred: null, worth: null })),
  }));
  const dealer = form.seated[(form.seated.indexOf(form.dealer) + 1) % form.seated.length];
  const number = form.number + 1;
  const blank = {
    coming: [],
    facts: {},
    settled: {},
    disputed: {},
    aid: null,
    flaws: [],
    sum: null,
  };
  return {
    ...form,
    ...blank,
    row: String(Number(form.row) + 1),
    number,
    title: [`${heading} ${number}`],
    dealer,
    questions,
  };
}
