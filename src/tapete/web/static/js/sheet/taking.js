// Taking a sheet away: its chart, a summary to paste, and its files.

import { copyText } from "../clipboard.js";
import { h } from "../dom.js";
import { menuRow } from "../menu-row.js";
import { t } from "../words.js";
import { chartOf, hasAChart } from "./chart.js";
import { summaryOf } from "./summary.js";

/** @import { SheetPage } from "./page.js" */

const WIDE = matchMedia("(min-width: 900px)");

/**
 * @param {SheetPage} page
 * @returns {HTMLElement[]} Rows of the menu, and of the end of a match.
 */
export function takingRows(page) {
  const show = () => openChart(page);
  return [
    ...(hasAChart(page.now) ? [menuRow("chart", t("page.taking.show_chart"), show)] : []),
    menuRow("copy", t("page.taking.copy"), () => copySummary(page), t("page.taking.copy_note")),
    menuRow("list", t("page.taking.download"), () => openDownloads(page)),
  ];
}

/**
 * @param {SheetPage} page
 * @returns {import("../dom.js").Child} Under the rounds. On a phone it would push the form down.
 */
export function chart(page) {
  WIDE.onchange = page.draw;
  if (!WIDE.matches || !hasAChart(page.now)) return null;
  return chartOf(page.now, Math.min(500, innerWidth - 580), page.draw);
}

/** @param {SheetPage} page */
function openChart(page) {
  page.open(() => ({
    name: "sheet-chart",
    title: t("page.taking.chart"),
    body: hasAChart(page.now) && chartOf(page.now, Math.min(416, innerWidth - 64), page.draw),
    close: page.close,
  }));
}

/** @param {SheetPage} page */
function copySummary(page) {
  const text = summaryOf(page.now);
  const copied = copyText(text);
  page.open(() => ({
    name: "sheet-summary",
    title: t("page.taking.summary"),
    subtitle: t(copied ? "page.taking.copied" : "page.taking.copy_by_hand"),
    body: h("p.sheet-summary.panel", {}, text),
    close: page.close,
  }));
}

/** @param {SheetPage} page */
function openDownloads(page) {
  // Excel splits at semicolons where decimals take a comma: in Spain, but not in Mexico.
  const decimalComma = (0.5).toLocaleString(navigator.language).includes(",");
  const [usual, other] = decimalComma ? ["semicolon", "comma"] : ["comma", "semicolon"];
  /** @type {(picture: string, label: string, file: string, note: string) => HTMLElement} */
  const row = (picture, label, file, note) => {
    const item = menuRow(picture, label, `/r/${page.code}/${file}`, note);
    // Without it, some browsers end the page's stream as if they were leaving.
    item.querySelector("a")?.setAttribute("download", "");
    return item;
  };
  const csv = "sheet.csv?separator=";
  const files = () => [
    row("list", t("page.taking.csv"), csv + usual, t("page.taking.csv_note")),
    row("help", t("page.taking.other_csv"), csv + other, t(`page.taking.with_${other}`)),
    row("copy", t("page.taking.json"), "sheet.json", t("page.taking.json_note")),
  ];
  page.open(() => ({
    name: "sheet-downloads",
    title: t("page.taking.download"),
    body: [
      page.outbox.waiting.length > 0 && h("p.problem", {}, t("page.taking.unsent")),
      h("ul.list.menu.panel", {}, files()),
    ],
    close: page.close,
  }));
}
