// A match on screen, in one order for every game: bar, cloth, status line, your cards, actions.

import { h, icon } from "../dom.js";
import { nameOf } from "../players.js";
import { openRules } from "../rules-sheet.js";
import { listed, rich, t } from "../words.js";
import { buttons, choices } from "./actions.js";
import { cloth } from "./cloth.js";
import { drawPiece } from "./pieces.js";
import { openScores, scoreboard } from "./scores.js";
import { openMenu, recalled } from "./sheets.js";

/**
 * @import { Seat } from "./seat.js"
 */

/** @param {Seat} seat */
export function tableScreen(seat) {
  const { scene, state } = seat;
  const solo = scene.arrangement === "solo";
  const props = {
    key: `table-${state.table.began_at}`,
    "data-seq": state.seq,
    "aria-busy": !seat.settled || seat.gestures.sending,
    classes: { alone: solo },
  };
  return h(
    "main.screen.table",
    props,
    bar(seat),
    cloth(seat),
    h("div.status-place", {}, statusLine(seat)),
    h(
      "section.own",
      { "data-seat": state.seat },
      scene.own.map((piece) => drawPiece(seat, piece)),
    ),
    !solo && side(seat),
    choices(seat),
    h("footer.actions", {}, buttons(seat)),
  );
}

/** @param {Seat} seat */
function bar(seat) {
  const { page, scene, state } = seat;
  const { title, options } = state.table;
  /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
  const button = (name, label, onclick) =>
    h(`button.${name}`, { "aria-label": label, onclick }, icon(name));
  return h(
    "header.bar",
    {},
    button("menu", t("page.menu"), () => openMenu(seat)),
    h("div.grow", {}, h("h1", {}, rich(title)), h("small", {}, rich(scene.subtitle))),
    scene.keeps_score && button("cup", t("page.scoreboard"), () => openScores(seat)),
    button("help", t("page.how_to_play"), () => openRules(page, state.view.game, title, options)),
    h(
      "p.news",
      { "aria-live": "polite" },
      seat.news.map((words) => h("span", {}, rich(words))),
    ),
  );
}

/** @param {Seat} seat */
function statusLine(seat) {
  const { page, scene, state } = seat;
  const readers = seat.settled ? seat.scores.reading.filter((each) => each !== state.seat) : [];
  const yours = state.seat !== null && seat.settled && seat.frame.waiting.includes(state.seat);
  const picked = seat.gestures.words;
  const halfMade = scene.actions.find(({ style, prompt }) => style === "gesture" && prompt);
  let words = (picked.length > 0 && halfMade?.prompt) || scene.status;
  if (page.connection.troubled) words = [t("page.reconnecting")];
  else if (page.notice) words = page.notice;
  else if (readers.length && !yours) {
    words = [
      t("page.reading_scores", { names: listed(readers.map((each) => nameOf(state, each))) }),
    ];
  }
  const problem = page.connection.troubled || page.notice;
  return h(
    "p.status",
    { role: "status", classes: { yours, problem } },
    h("span", {}, (!problem && seat.coach.advice()) || seat.coach.explained(rich(words, picked))),
  );
}

/** @param {Seat} seat */
function side(seat) {
  const { goal, recall, keeps_score } = seat.scene;
  const heading = h("h2", {}, t(keeps_score ? "page.scoreboard" : "page.aim"));
  return h(
    "aside.side",
    {},
    h(
      "section.paper.board",
      { key: "board" },
      h("div.heading", {}, heading, h("small", {}, rich(goal))),
      keeps_score && scoreboard(seat),
    ),
    recall && h("section.paper", {}, h("h2", {}, rich(recall.title)), recalled(seat, recall)),
    seat.log.panel(),
  );
}
