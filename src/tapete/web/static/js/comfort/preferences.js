// The sheet where each person suits the table to their eyes and ears.

import { h, icon } from "../dom.js";
import { cardPicture, t } from "../words.js";
import { prefer, prefers, systemWantsStillness } from "./settings.js";
import { canVibrate, chime, vibrate } from "./signals.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { Setting } from "./settings.js"
 */

const SAMPLE = ["As", "Th", "7c", "Qd"];

/** @param {{open: (sheet: () => Sheet) => void, close: () => void}} page */
export function openPreferences(page) {
  let kept = true;

  /**
   * @param {Setting} setting
   * @param {string} label
   * @param {{note?: string, sample?: () => void, opposite?: boolean, forced?: boolean}} more
   */
  function row(setting, label, { note, sample, opposite = false, forced = false }) {
    const onclick = () => {
      kept = prefer(setting, !prefers(setting));
      if (prefers(setting)) sample?.();
      page.open(sheet);
    };
    const on = forced || prefers(setting) !== opposite;
    const props = { role: "switch", "aria-checked": on, disabled: forced, onclick };
    return h(
      "li",
      { key: setting },
      h("label.grow", { for: setting }, label, note && h("small", {}, note)),
      h("button.switch", { id: setting, ...props }, icon("check")),
    );
  }

  function rows() {
    const forced = systemWantsStillness();
    const stillness = t(forced ? "page.comfort.still_by_system" : "page.comfort.still_note");
    return [
      row("four-colours", t("page.comfort.four_colours"), {
        note: t("page.comfort.four_colours_note"),
      }),
      row("large-cards", t("page.comfort.large_cards"), {
        note: t("page.comfort.large_cards_note"),
      }),
      row("still", t("page.comfort.still"), { note: stillness, forced }),
      row("sound", t("page.comfort.sound"), { sample: chime }),
      canVibrate() && row("vibration", t("page.comfort.vibration"), { sample: vibrate }),
      row("may-sleep", t("page.comfort.awake"), {
        note: t("page.comfort.awake_note"),
        opposite: true,
      }),
    ];
  }

  /** @returns {Sheet} */
  const sheet = () => ({
    name: "preferences",
    title: t("page.comfort.title"),
    subtitle: t("page.comfort.only_here"),
    body: [
      h("div.sample-cards", { "aria-hidden": true }, SAMPLE.map(cardPicture)),
      h("ul.list.panel", {}, rows()),
      !kept && h("p.problem", { role: "alert" }, t("page.comfort.not_kept")),
      h("small.keys", {}, t("page.comfort.keys")),
    ],
    close: page.close,
  });
  page.open(sheet);
}
