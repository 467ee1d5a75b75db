// The shared screen's page. It is a spectator whatever cookie its browser has, and needs no tap.

import { request } from "../api.js";
import { keepAwake } from "../comfort/awake.js";
import { find, patch } from "../dom.js";
import { RoomPage } from "../room-page.js";
import { fitCentre } from "../table/fitting.js";
import { Seat } from "../table/seat.js";
import { sharedLobby } from "./shared-lobby.js";
import { sharedTable } from "./shared-table.js";

/** @import { Playing, State } from "../types.js" */

// The screen is laid out about this large, and then magnified to be read from a sofa.
const ON_ITS_SIDE = [1120, 630];
const UPRIGHT = [600, 840];
const UPRIGHT_AND_WIDE = [800, 1060]; // The cloth then has a wide screen's styles.
const WIDE = 1000;
const SCORES_MS = 4000;

const root = find("#room");
const page = new RoomPage(onState, draw, { watch: true });
/** @type {Seat | null} */
let seat = null;
let roundsShown = 0;
let scoresUntil = 0;
let hasAPass = false;

/** With it, this screen goes on showing the room once that is locked. */
function askForAPass() {
  hasAPass = true;
  request("POST", `/${page.code}/screens?watch=1`).then(
    () => page.connection.recover(),
    () => {},
  );
}

/** @param {State} next */
function onState(next) {
  if (!(hasAPass || next.shut_out)) askForAPass();
  const match = next.table?.began_at;
  if (match !== seat?.state.table.began_at) {
    seat?.leave();
    seat = match === undefined ? null : new Seat(page, /** @type {Playing} */ (next));
    roundsShown = next.view?.rounds ?? 0;
    scoresUntil = 0;
  }
  if (seat) seat.receive(/** @type {Playing} */ (next));
  else draw();
}

/**
 * A round's scores stay for a moment, and for as long as all who read them on a phone do.
 * @param {Seat} seat
 */
function scoresAreDue({ scores, settled, state }) {
  if (scores.rounds.length > roundsShown) {
    roundsShown = scores.rounds.length;
    scoresUntil = performance.now() + SCORES_MS;
    setTimeout(draw, SCORES_MS + 50);
  }
  const reading = scores.reading.length > 0;
  return (settled && state.view.over) || reading || performance.now() < scoresUntil;
}

function draw() {
  const { state } = page;
  if (state === null) return;
  patch(root, [seat ? sharedTable(seat, scoresAreDue(seat)) : sharedLobby(page, state)]);
  fitCentre();
  fitResults();
}

/** Nobody can scroll this screen, so the longest scores shrink instead. */
function fitResults() {
  const sheet = document.querySelector(".shared-results > section");
  if (!(sheet instanceof HTMLElement && sheet.parentElement)) return;
  sheet.style.scale = String(Math.min(1, sheet.parentElement.offsetHeight / sheet.offsetHeight));
}

function magnify() {
  const upright = innerWidth < WIDE ? UPRIGHT : UPRIGHT_AND_WIDE;
  const [width, height] = innerWidth > innerHeight ? ON_ITS_SIDE : upright;
  const zoom = Math.min(innerWidth / width, innerHeight / height);
  document.body.style.setProperty("--magnified", String(zoom));
  draw();
}

addEventListener("resize", magnify);
document.addEventListener("fullscreenchange", draw);
magnify();
keepAwake(new AbortController().signal);
page.connection.start();
