// A match on the shared screen.

import { h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { cloth } from "../table/cloth.js";
import { itemised } from "../table/scores.js";
import { interruption } from "../table/screen.js";
import { number, rich, t } from "../words.js";
import { named, ROOMY_LIST, roll, sharedBar, wins } from "./shared-parts.js";

/** @import { Seat } from "../table/seat.js" */

const LINES = 10;

/**
 * @param {Seat} seat
 * @param {boolean} scoresAreDue
 */
export function sharedTable(seat, scoresAreDue) {
  const { page, scene, state } = seat;
  const props = { key: "table", "data-seq": state.seq, "aria-busy": !seat.settled };
  const lines = seat.log.lines(LINES, (nodes) => nodes);
  return h(
    "main.table.shared",
    props,
    sharedBar(page, rich(state.table.title), rich(scene.subtitle)),
    h(
      "div.shared-cloth",
      {},
      cloth(seat),
      scoresAreDue && results(seat),
      h("p.paper.whose-turn", { role: "status" }, rich(interruption(seat) ?? scene.status)),
    ),
    h(
      "aside.shared-side",
      {},
      invitation(page),
      (seat.settled && state.view.over && wins(state.lobby)) || standings(seat),
      h("section.paper.log-lines.latest", { "aria-label": t("page.log.title") }, lines),
    ),
  );
}

/** @param {Seat} seat */
function standings({ scene, scores, state, frame }) {
  const { players } = state.table;
  const rows = players.map((player, at) => {
    const turn = frame.waiting.includes(at);
    const mark = { role: "img", "aria-label": t("page.screen.turn") };
    return h(
      "li",
      { key: at, classes: { turn } },
      named(player),
      turn && h("span.pointer", mark, icon("back")),
      scene.keeps_score && h("b.figure", {}, number(scores.totals[at])),
    );
  });
  return roll("scores", h("small", {}, rich(scene.goal)), rows);
}

/** @param {Seat} seat */
function results(seat) {
  const { scene, scores, state, settled } = seat;
  const over = settled && state.view.over;
  const title = over ? (scene.result ?? scores.winners ?? [t("page.match_over")]) : null;
  const many = state.table.players.length > ROOMY_LIST;
  return h(
    "div.shared-results",
    { classes: { many } },
    h(
      "section.paper",
      {},
      h(
        "h2",
        {},
        over && scores.winners && icon("cup"),
        h("span", {}, rich(title ?? scores.last_round)),
      ),
      itemised(seat),
    ),
  );
}
