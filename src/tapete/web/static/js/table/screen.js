// A match on screen, in one order for every game: bar, cloth, status line, your cards, actions.

import { h, icon } from "../dom.js";
import { nameOf } from "../players.js";
import { openRules } from "../rules-sheet.js";
import { listed, rich, t } from "../words.js";
import { buttons, choices } from "./actions.js";
import { clock } from "./clocks.js";
import { cloth } from "./cloth.js";
import { openMenu } from "./menu.js";
import { drawPiece } from "./pieces.js";
import { recalled } from "./recall.js";
import { narrowScoreboard, openScores } from "./scores.js";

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
    "aria-busy": !seat.settled || seat.sender.sending,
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
    seat.phrases.button(),
    button("help", t("page.how_to_play"), () => openRules(page, state.view.game, title, options)),
    h(
      "p.news",
      { "aria-hidden": true }, // Screen readers are told apart, and once.
      (page.remark ? [page.remark] : seat.news).map((words) => h("span", {}, rich(words))),
    ),
  );
}

/** @param {Seat} seat */
function statusLine(seat) {
  const { page, scene, state, frame } = seat;
  const yours = seat.settled && !seat.covered && frame.waiting.some((each) => each === state.seat);
  const picked = seat.gestures.words;
  const halfMade = scene.actions.find(({ style, prompt }) => style === "gesture" && prompt);
  const usual = (picked.length > 0 && halfMade?.prompt) || scene.status;
  const problem = page.connection.troubled ? [t("page.reconnecting")] : page.notice;
  const words = problem ?? (yours ? usual : (interruption(seat) ?? usual));
  const timed = [state.seat, ...frame.waiting].find(
    (each) => `turn:${each}` in state.table.clocks.left,
  );
  const timer =
    seat.settled &&
    timed !== undefined &&
    h(
      "span.turn-time",
      { "aria-live": "off", title: t("page.seat.seconds_left") },
      clock(seat, `turn:${timed}`, true),
    );
  return h(
    "p.status",
    { role: "status", classes: { yours, problem } },
    h("span", {}, (!problem && seat.coach.advice()) || seat.coach.explained(rich(words, picked))),
    timer,
  );
}

/**
 * What to say in place of whose turn it is.
 * @param {Seat} seat
 */
export function interruption(seat) {
  const { state, scores, frame, settled } = seat;
  const { players, skipping } = state.table;
  /** @param {number[]} seats */
  const names = (seats) => ({ names: listed(seats.map((each) => nameOf(state, each))) });
  if (state.view.over) return null;
  if (skipping) return [t("page.seat.skipping")];
  if (seat.covered) return [t("page.seat.covered")];
  if (!players.some(({ person, present }) => person !== null && present))
    return [t("page.seat.paused")];
  const readers = settled ? scores.reading.filter((each) => each !== state.seat) : [];
  if (readers.length) return [t("page.reading_scores", names(readers))];
  const away = frame.waiting.filter((each) => !players[each].present && !players[each].level);
  return away.length ? [t("page.seat.is_away", names(away))] : null;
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
      keeps_score && narrowScoreboard(seat, () => openScores(seat)),
    ),
    recall && h("section.paper", {}, h("h2", {}, rich(recall.title)), recalled(seat, recall)),
    seat.log.panel(),
  );
}
