// A room's page: it shows the way in, the lobby or the table, whichever the state calls for.

import { showSheet } from "./dialog.js";
import { find, patch } from "./dom.js";
import { joinScreen } from "./lobby/join.js";
import { lobbyScreen } from "./lobby/screen.js";
import { RoomPage } from "./room-page.js";
import { fitCentre } from "./table/fitting.js";
import { Seat } from "./table/seat.js";
import { plain } from "./words.js";

/** @import { Playing, State } from "./types.js" */

const root = find("#room");
const page = new RoomPage(onState, draw);
/** @type {State | null} */
let state = null;
/** @type {Seat | null} */
let seat = null;

/** @param {State} next */
function onState(next) {
  state = next;
  document.title = `${plain(next.table?.title ?? next.lobby.title)} · Tapete`;
  const match = next.you === null ? undefined : next.table?.began_at;
  if (match !== seat?.state.table.began_at) {
    seat?.leave();
    seat = match === undefined ? null : new Seat(page, /** @type {Playing} */ (next));
    page.sheet = null;
    page.notice = null;
  }
  if (seat) seat.receive(/** @type {Playing} */ (next));
  else draw();
}

function draw() {
  if (state === null) return;
  if (state.you === null) {
    // Drawn once, so that others' comings and goings do not disturb the typing.
    if (!root.querySelector("form")) root.replaceChildren(joinScreen(page, state));
  } else {
    patch(root, [seat ? seat.screen() : lobbyScreen(page, state)]);
  }
  fitCentre();
  showSheet(page.sheet?.() ?? seat?.dueSheet() ?? null);
  seat?.alerts.notice();
}

addEventListener("resize", fitCentre);
page.connection.start();
