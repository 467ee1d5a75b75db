// The deal of the day, for somebody who is alone.

import { h } from "../dom.js";
import { t } from "../words.js";
import { GAMES } from "./catalogue.js";
import { startDaily } from "./starting.js";

export function dailyDeals() {
  const buttons = GAMES.filter((game) => game.most === 1).map((game) =>
    h("button.btn", { key: game.id, onclick: () => startDaily(game) }, game.title),
  );
  const title = t("page.solitaire.daily");
  return h(
    "section.daily.panel",
    { key: "daily", "aria-label": title },
    h("p", {}, h("b", {}, title), h("small", {}, t("page.solitaire.daily_note"))),
    buttons,
  );
}
