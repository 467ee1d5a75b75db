// A room's page: it shows the way in, the lobby or the table, whichever the state calls for.

import { showSheet } from "./dialog.js";
import { find, patch } from "./dom.js";
import { Door } from "./lobby/door.js";
import { lobbyScreen } from "./lobby/screen.js";
import { claimSheet } from "./people/returning.js";
import { RoomPage } from "./room-page.js";
import { fitCentre } from "./table/fitting.js";
import { lastScores } from "./table/scores.js";
import { Seat } from "./table/seat.js";
import { plain } from "./words.js";

/** @import { Playing, State } from "./types.js" */

const root = find("#room");
const page = new RoomPage(onState, draw);
/** @type {Door | null} */
let door = null;
/** @type {Seat | null} */
let seat = null;
let place = "";

/** @param {State} state */
function onState(state) {
  const title = `${plain(state.table?.title ?? state.lobby.title)} · Tapete`;
  if (!document.title.endsWith(title)) document.title = title;
  const outside = state.you === null;
  const now = outside ? "door" : [state.you, state.table?.began_at, state.seat].join();
  if (now !== place) {
    seat?.leave();
    if (!outside) door?.enter();
    page.sheet = seat && !outside ? lastScores(seat, state) : null;
    page.notice = null;
    door = outside ? new Door(page, place !== "") : null;
    seat = !outside && state.table ? new Seat(page, /** @type {Playing} */ (state)) : null;
    place = now;
  }
  if (seat) seat.receive(/** @type {Playing} */ (state));
  else draw();
}

function draw() {
  if (page.state === null) return;
  if (door) door.draw(root);
  else patch(root, [seat ? seat.screen() : lobbyScreen(page, page.state)]);
  fitCentre();
  showSheet(claimSheet(page) ?? page.sheet?.() ?? seat?.dueSheet() ?? null);
  seat?.alerts.notice();
}

addEventListener("resize", fitCentre);
page.connection.start();
