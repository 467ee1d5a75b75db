// How the table plays, whatever the game, and the rows that every menu has.

import { openPreferences } from "../comfort/preferences.js";
import { menuRow } from "../menu-row.js";
import { optionList } from "../options.js";
import { t } from "../words.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Option } from "../types.js"
 */

const PACES = ["slow", "normal", "fast"];

/**
 * @param {RoomPage} page
 * @param {boolean} alone In a solitaire there is nobody to keep pace with.
 */
export function tableSettings(page, alone) {
  const { pace, turn_seconds, turn_choices, hints, locked } = page.now.lobby;
  /** @type {Option[]} */
  const options = [
    {
      name: "pace",
      label: [t("page.settings.pace")],
      value: pace,
      choices: PACES.map((value) => ({ value, label: [t(`page.settings.${value}`)] })),
    },
    {
      name: "turn_seconds",
      label: [t("page.settings.turn")],
      value: turn_seconds,
      choices: turn_choices.map((n) => ({
        value: n,
        label: [n ? t("page.settings.seconds", { n }) : t("page.settings.no_limit")],
      })),
    },
    { name: "hints", label: [t("page.settings.hints")], value: hints, choices: [] },
    { name: "locked", label: [t("page.settings.locked")], value: locked, choices: [] },
  ];
  return optionList(options.slice(alone ? -2 : 0), (changed) =>
    page.send("PATCH", "/setup", changed),
  );
}

/**
 * @param {RoomPage} page
 * @param {boolean} alone
 */
export function deviceRows(page, alone) {
  const screen = `/r/${page.code}/screen`;
  const preferences = () => openPreferences(page);
  return [
    menuRow("sliders", t("page.settings.preferences"), preferences, t("page.settings.only_here")),
    !alone && menuRow("screen", t("page.screen.open"), screen, t("page.settings.screen_note")),
    menuRow("globe", t("page.other_language"), `?lang=${t("page.other_language_code")}`),
  ];
}
