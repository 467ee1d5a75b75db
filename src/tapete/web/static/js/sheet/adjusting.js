// Points given or taken outside any round, such as a house penalty.

import { h } from "../dom.js";
import { signed, t } from "../words.js";
import { removeButton } from "./correcting.js";
import { afterKey, keyOf, keypad, numberIn } from "./keypad.js";

/**
 * @import { SheetPage } from "./page.js"
 * @import { Row } from "./types.js"
 */

/**
 * @param {SheetPage} page
 * @param {Row} [row] The adjustment to correct.
 */
export function openAdjustment(page, row) {
  let player = row?.player ?? null;
  let typed = String(row?.points.find((points) => points !== null) ?? "");
  let note = row?.note ?? "";
  /** @param {string} key */
  function press(key) {
    typed = afterKey(typed, key);
    page.draw();
  }
  /** @param {number} chosen */
  function choose(chosen) {
    player = chosen;
    page.draw();
  }
  /** @param {Event} event */
  function oninput({ target }) {
    note = /** @type {HTMLInputElement} */ (target).value;
  }
  page.open(() => {
    const points = numberIn(typed);
    const save = () => {
      page.change("adjust", { player, points, note, row: row?.id });
      page.close();
    };
    const sides = page.now.columns.map(({ name, players }) =>
      h(
        "button.key",
        {
          "aria-pressed": player !== null && players.includes(player),
          onclick: () => choose(players[0]),
        },
        h("span", {}, name),
      ),
    );
    const blank = typed ? "−" : t("page.sheet.how_many");
    return {
      name: "sheet-adjustment",
      title: t("page.sheet.adjust"),
      body: [
        h("small", { "aria-hidden": "true" }, t("page.sheet.to_whom")),
        h("div.names", { role: "group", "aria-label": t("page.sheet.to_whom") }, sides),
        h("output.typed", { classes: { blank: !typed } }, points === null ? blank : signed(points)),
        keypad(press, true),
        h(
          "label.ask.aside",
          {},
          t("page.sheet.note"),
          h("input", { value: row?.note, maxlength: 60, autocomplete: "off", oninput }),
        ),
      ],
      buttons: [
        row && removeButton(page, row),
        h(
          "button.btn.primary",
          { disabled: player === null || !points, onclick: save },
          t("page.sheet.keep"),
        ),
      ],
      close: page.close,
    };
  });
  page.onKey = (event) => {
    const key = keyOf(event, true);
    if (key) press(key);
  };
}
