// The totals, and the table of what has been written so far.

import { h, icon } from "../dom.js";
import { number, plain, rich, signed, t } from "../words.js";
import { openAdjustment } from "./adjusting.js";
import { openRemoval, openRound } from "./correcting.js";

/**
 * @import { SheetPage } from "./page.js"
 * @import { Row, SheetState } from "./types.js"
 */

const ROWS_ON_A_PHONE = 3;
let unfolded = false;

/** @param {SheetState} state */
export function standings({ columns, distance, result }) {
  const cards = columns.map(({ name, total, note, leads, players }) =>
    h(
      "li",
      { key: players[0], classes: { leads } },
      h("b", {}, name),
      h(
        "strong",
        {},
        number(total),
        leads &&
          h(
            "span",
            { role: "img", "aria-label": t(result ? "page.sheet.winner" : "page.sheet.leads") },
            icon("crown"),
          ),
      ),
      note && h("small", {}, rich(note)),
    ),
  );
  const most = columns[0].players.length > 1 ? 3 : cards.length > 8 ? 5 : 4;
  const across = Math.ceil(cards.length / Math.ceil(cards.length / most));
  return h(
    "section.totals",
    {
      "aria-label": t("page.scoreboard"),
      classes: { pinned: across === cards.length, many: cards.length > 4 },
    },
    h("ul", { vars: { across } }, cards),
    distance &&
      h(
        "div.distance",
        {},
        h("small", {}, rich(distance.text)),
        h("div.meter", { vars: { fill: `${100 * distance.covered}%` } }),
      ),
  );
}

/** @param {SheetPage} page */
export function rounds(page) {
  const { rows, columns, heading, one_deal } = page.now;
  if (!rows.length) return null;
  const older = rows.length - ROWS_ON_A_PHONE;
  const names = columns.map(({ name }) => h("th", { scope: "col" }, name));
  const table = h(
    "table",
    { classes: { crowded: columns.length > 4, unfolded } },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, one_deal ? t("page.sheet.game") : rich(heading)),
        names,
      ),
    ),
    rows.map((row, at) => lines(page, row, at < older && !row.flaws.length)),
  );
  const fold = () => {
    unfolded = !unfolded;
    page.draw();
  };
  return h(
    "section.rounds",
    {},
    older > 0 &&
      h(
        "button.link.unfold",
        { onclick: fold },
        t(unfolded ? "page.sheet.fewer_rows" : "page.sheet.all_rows"),
        icon("down"),
      ),
    h("div.panel", { tabindex: 0, role: "group", "aria-label": t("page.sheet.written") }, table),
  );
}

/**
 * @param {SheetPage} page
 * @param {Row} row
 * @param {boolean} old
 */
function lines(page, row, old) {
  const { kind, title, points, cells, flaws } = row;
  const opens = { round: openRound, adjustment: openAdjustment }[kind] ?? openRemoval;
  const props = {
    "aria-label": t("page.sheet.correct", { row: plain(title) }),
    onclick: () => opens(page, row),
  };
  const opener = h(
    "th",
    { scope: "row" },
    h("button", props, kind === "round" && row.number, icon("pencil")),
  );
  const wide = { colspan: points.length };
  const figures = points.map((scored, at) => {
    const cell = cells[at];
    const shown = scored !== null && !(page.now.one_deal && kind === "round");
    return h(
      "td",
      { classes: { won: !shown && scored } },
      shown && h("b", { classes: { negative: scored < 0 } }, signed(scored)),
      cell && h("small", {}, rich(cell)),
    );
  });
  const scores =
    points.some((scored) => scored !== null) && (kind !== "joining" || points.some(Boolean));
  const said = kind !== "round" && h("td.said", wide, rich(title));
  return h(
    "tbody",
    { key: row.id, classes: { old, flawed: flaws.length > 0 } },
    h("tr", {}, opener, scores ? figures : said || h("td", wide, "—")),
    scores && said && h("tr.aside", {}, h("td"), said),
    flaws.map((flaw) => h("tr.aside", {}, h("td"), h("td.problem", wide, rich(flaw)))),
  );
}
