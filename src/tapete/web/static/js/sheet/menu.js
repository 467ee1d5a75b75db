// The sheet's menu.

import { h } from "../dom.js";
import { invitation } from "../invitation.js";
import { menuRow } from "../menu-row.js";
import { optionList } from "../options.js";
import { openRules } from "../rules-sheet.js";
import { plain, t } from "../words.js";
import { openAdjustment } from "./adjusting.js";
import { openCompany } from "./company.js";
import { takingRows } from "./taking.js";

/** @import { SheetPage } from "./page.js" */

/** @param {SheetPage} page */
export function openMenu(page) {
  page.open(() => {
    const { game, title, options, redo, rows, match_begins } = page.now;
    /** @type {(does: string, details?: object) => () => void} */
    const doing = (does, details) => () => {
      page.close();
      page.change(does, details);
    };
    const rules = options.map(({ name, value }) => [name, String(value)]);
    const entries = [
      redo &&
        menuRow(
          "undo",
          t("page.sheet.redo", { what: plain(redo.label) }),
          doing("redo", { step: redo.id }),
        ),
      menuRow("plus", t("page.sheet.adjust"), () => openAdjustment(page)),
      menuRow("person", t("page.people.title"), () => openCompany(page)),
      options.length > 0 && menuRow("sliders", t("page.house_rules"), () => openOptions(page)),
      menuRow("help", t("page.how_to_play"), () => openRules(page, game, title, options)),
      menuRow(
        "search",
        t("page.sheet.referee"),
        `/referee?${new URLSearchParams([["game", game], ...rules])}`,
      ),
      ...takingRows(page),
      rows.length > match_begins &&
        menuRow("play", t("page.sheet.new_match"), doing("again"), t("page.sheet.new_match_note")),
      menuRow("globe", t("page.other_language"), `?lang=${t("page.other_language_code")}`),
    ];
    return {
      name: "sheet-menu",
      title: t("page.sheet.of", { code: page.code }),
      body: h("ul.list.menu.panel", {}, entries),
      close: page.close,
    };
  });
}

/** @param {SheetPage} page */
function openOptions(page) {
  page.open(() => ({
    name: "sheet-options",
    title: t("page.house_rules"),
    subtitle: t("page.sheet.recounts"),
    body: [
      optionList(page.now.options, (options) => page.change("options", { options })),
      page.problem(),
    ],
    close: page.close,
  }));
}

/** @param {SheetPage} page */
export function openSharing(page) {
  page.open(() => ({
    name: "sheet-sharing",
    title: t("page.sheet.share"),
    subtitle: t("page.sheet.share_note"),
    body: invitation(page),
    close: page.close,
  }));
}
