// A replay on screen: the cloth, what has just happened, every hand, and the controls.

import { h, icon } from "../dom.js";
import { avatar } from "../players.js";
import { cloth } from "../table/cloth.js";
import { drawPile } from "../table/piles.js";
import { narrowScoreboard, scoreboard } from "../table/scores.js";
import { plain, rich, t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Seat } from "../table/seat.js"
 * @import { Projector } from "./projector.js"
 */

// So many cards fit in a half of a phone's width, and in a third.
const SHORT_HAND = 7;
const TINY_HAND = 3;

/**
 * @param {Seat} seat A spectator's, showing the projector's frame.
 * @param {Projector} projector
 * @param {boolean} newMatch Whether the room has dealt again.
 */
export function replayScreen(seat, projector, newMatch) {
  const { shown, wanted } = projector;
  const { goal, keeps_score } = seat.scene;
  const props = { "data-frame": shown, "aria-busy": shown !== wanted };
  return h(
    "main.table.replay",
    props,
    h(
      "div.replay-table",
      {},
      bar(seat),
      newMatch && dealtAgain(seat.page.code),
      cloth(seat),
      caption(projector),
      hands(seat, projector),
      controls(projector),
    ),
    keeps_score &&
      h(
        "aside.paper.replay-scores",
        {},
        h("h2", {}, t("page.scoreboard")),
        h("small", {}, rich(goal)),
        narrowScoreboard(seat, () => showScores(seat)),
      ),
  );
}

/** @param {string} code */
function dealtAgain(code) {
  return h(
    "p.paper.dealt-again",
    { role: "alert" },
    h("b", {}, t("page.replay.new_match")),
    h("a.btn.primary", { href: `/r/${code}` }, t("page.replay.to_table")),
  );
}

/** @param {Seat} seat */
function bar(seat) {
  const { page, scene, state } = seat;
  const scores = { "aria-label": t("page.scoreboard"), onclick: () => showScores(seat) };
  return h(
    "header.bar",
    {},
    h("a", { href: `/r/${page.code}`, "aria-label": t("page.back_to_room") }, icon("back")),
    h(
      "div.grow",
      {},
      h("h1", {}, rich(state.table.title)),
      h("small", {}, t("page.replay.title"), " · ", rich(scene.subtitle)),
    ),
    scene.keeps_score && h("button.cup", scores, icon("cup")),
  );
}

/** @param {Seat} seat */
function showScores(seat) {
  seat.page.open(() => ({
    name: "scoreboard",
    title: t("page.scoreboard"),
    subtitle: rich(seat.scene.goal),
    body: scoreboard(seat),
    close: seat.page.close,
  }));
}

/** @param {Projector} projector */
function caption({ still, shown, reel, problem, playing }) {
  const { whole, rounds, result } = reel.overview;
  const lines = [...still.log];
  if (shown === 0 && !whole) lines.unshift([t("page.replay.partial")]);
  else if (rounds.some(({ first }) => first === shown)) lines.unshift([t("page.replay.dealt")]);
  if (shown === reel.last) lines.push([{ strong: result }]);
  const said = problem ? [problem] : lines.length ? lines : [still.scene.status];
  return h(
    "div.told",
    {},
    h(
      "p.paper",
      { role: "status", "aria-live": playing ? "off" : "polite", classes: { problem } },
      said.map((line) => h("span", {}, rich(line))),
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {Projector} projector
 */
function hands(seat, { still, longestHand }) {
  if (!still.hands.some(Boolean)) return null;
  const { players } = seat.state.table;
  const rows = still.hands.map((pile, at) =>
    h(
      "li",
      { key: at, classes: { turn: still.waiting.includes(at) } },
      h("span.owner", {}, avatar(players[at]), h("small", {}, players[at].name)),
      pile && drawPile(seat, pile),
    ),
  );
  const classes = { short: longestHand <= SHORT_HAND, tiny: longestHand <= TINY_HAND };
  const props = { tabindex: 0, "aria-label": t("page.replay.hands"), classes };
  return h("ul.open-hands", props, rows);
}

/** @param {Projector} projector */
function controls(projector) {
  const { reel, wanted, playing } = projector;
  const moment = t("page.replay.moment", { n: wanted + 1, total: reel.last + 1 });
  /** @type {(name: string, label: string, onclick: () => void, spent: boolean, face: Child) => HTMLElement} */
  const button = (name, label, onclick, spent, face) =>
    h(
      `button.btn.${name}`,
      { key: name, "aria-label": label, title: label, "aria-disabled": spent, onclick },
      face,
    );
  const [atStart, atEnd] = [wanted === 0, wanted === reel.last];
  const toggle = playing ? "page.replay.pause" : atEnd ? "page.replay.again" : "page.replay.play";
  /** @type {(direction: number, otherwise: string) => string} */
  const jumpLabel = (direction, otherwise) => {
    const { number } = reel.jump(wanted, direction);
    const place = `${plain(reel.overview.heading)} ${number}`;
    return number ? t("page.replay.jump_to", { place }) : otherwise;
  };
  const [earlier, later] = [
    jumpLabel(-1, t("page.replay.start")),
    jumpLabel(1, t("page.replay.end")),
  ];
  return h(
    "footer.transport",
    {},
    h(
      "div.scrubber",
      {},
      h("input", {
        type: "range",
        min: 0,
        max: reel.last,
        value: wanted,
        "aria-label": t("page.replay.scrubber"),
        "aria-valuetext": moment,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          projector.go(target.valueAsNumber),
      }),
      h("small", { "aria-hidden": true }, moment),
    ),
    h(
      "div.transport-keys",
      {},
      button("earlier", earlier, () => projector.jump(-1), atStart, icon("skip")),
      button(
        "previous",
        t("page.replay.previous"),
        () => projector.step(-1),
        atStart,
        icon("back"),
      ),
      button("primary", t(toggle), () => projector.toggle(), false, [
        icon(playing ? "pause" : "play"),
        h("span", {}, t(toggle)),
      ]),
      button("next", t("page.replay.next"), () => projector.step(1), atEnd, icon("forward")),
      button("later", later, () => projector.jump(1), atEnd, icon("skip")),
    ),
  );
}
