// The replay's page. It watches the room only to say when another match is dealt.

import { Refusal, reasonFor } from "../api.js";
import { keepAwake } from "../comfort/awake.js";
import { showSheet } from "../dialog.js";
import { find, h, patch } from "../dom.js";
import { RoomPage } from "../room-page.js";
import { fitCentre } from "../table/fitting.js";
import { Seat } from "../table/seat.js";
import { rich, t } from "../words.js";
import { Projector } from "./projector.js";
import { Reel } from "./reel.js";
import { replayScreen } from "./replay-screen.js";

/** @import { Playing, State } from "../types.js" */

const root = find("#room");
const page = new RoomPage(onState, draw, { watch: true });
/** @type {State | null} */
let room = null;
/** @type {Projector | null} */
let projector = null;
/** @type {Seat | null} */
let seat = null;
/** @type {unknown} Why there is no replay. */
let failure = null;

/** @type {Record<string, (projector: Projector) => void>} */
const KEYS = {
  ArrowLeft: (each) => each.step(-1),
  ArrowRight: (each) => each.step(1),
  PageUp: (each) => each.jump(-1),
  PageDown: (each) => each.jump(1),
  Home: (each) => each.go(0),
  End: (each) => each.go(each.reel.last),
  " ": (each) => each.toggle(),
};

/** @param {State} state */
function onState(state) {
  const justEnded = state.view?.over && room?.view?.over === false;
  room = state;
  if (failure && justEnded) load(null);
  draw();
}

/** @param {string | null} match */
async function load(match) {
  failure = null;
  try {
    const reel = await Reel.load(page.code, match);
    projector = new Projector(reel, await reel.frame(0), draw);
    history.replaceState(null, "", `?match=${reel.overview.match}`);
    keepAwake(new AbortController().signal);
  } catch (error) {
    if (match && error instanceof Refusal) return load(null);
    failure = error;
  }
  draw();
}

/**
 * The room's state, as a spectator would have had it at the frame on screen.
 * @param {State} state
 * @param {Projector} projector
 */
function stateThen(state, { reel, still }) {
  const { game, title, players, match, heading, points } = reel.overview;
  const { finished: rounds, totals, clocks } = still;
  const scores = { heading, rounds: points.slice(0, rounds), totals, reading: [] };
  return /** @type {Playing} */ (
    /** @type {unknown} */ ({
      ...state,
      view: { game, offers: [], rounds, scores: totals, over: true, winners: [] },
      table: { title, players, began_at: match, options: [], clocks, scores, frames: [still] },
    })
  );
}

function draw() {
  if (failure) return patch(root, [failureScreen()]);
  if (!projector || !room) return;
  const state = stateThen(room, projector);
  seat ??= new Seat(page, state);
  Object.assign(seat, { state, frame: projector.still, scores: state.table.scores });
  const newMatch = (room.table?.began_at ?? -1) > projector.reel.overview.match;
  patch(root, [replayScreen(seat, projector, newMatch && !room.view?.over)]);
  fitCloth();
  showSheet(page.sheet?.() ?? null);
}

/** The open hands scroll before the rivals' panels can crowd out the centre. */
function fitCloth() {
  const rivals = document.querySelector(".rivals");
  if (rivals) find(".mat").style.setProperty("--rivals", `${rivals.clientHeight}px`);
  fitCentre();
}

function failureScreen() {
  const retry = { onclick: () => load(new URLSearchParams(location.search).get("match")) };
  return h(
    "main.screen.cloth",
    {},
    h("header.bar", {}, h("h1.grow.no-replay", {}, t("page.replay.title"))),
    h(
      "section.sheet",
      {},
      h("p.no-replay", { role: "alert" }, rich(reasonFor(failure))),
      !(failure instanceof Refusal) && h("button.btn", retry, t("page.replay.retry")),
      h("a.btn.primary", { href: `/r/${page.code}` }, t("page.back_to_room")),
    ),
  );
}

document.addEventListener("keydown", (event) => {
  const pressesAButton = event.key === " " && document.activeElement?.matches("button");
  if (!projector || page.sheet || pressesAButton || !(event.key in KEYS)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key](projector);
});
addEventListener("resize", draw);
page.connection.start();
load(new URLSearchParams(location.search).get("match"));
