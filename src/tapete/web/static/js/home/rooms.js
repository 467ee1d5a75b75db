// The rooms that are open on this network, and the games that this browser left unfinished.

import { requestAt } from "../api.js";
import { find, h, icon } from "../dom.js";
import { listed, t } from "../words.js";
import { gameWith } from "./catalogue.js";

/**
 * @typedef {{code: string, game: string, names: string[], playing: boolean}} Summary
 * @typedef {{open: Summary[] | null, unfinished: Summary[]}} Lists
 */

const LOOK_AGAIN_MS = 3000;
const UNFINISHED_AT_FIRST = 2;

/** @type {Lists} */
const rooms = JSON.parse(find("#rooms").textContent ?? "{}");
let unfinishedShown = UNFINISHED_AT_FIRST;

/**
 * People often scan the terminal's code before the first room is opened.
 * @param {() => void} redraw
 */
export function followRooms(redraw) {
  /** @param {keyof Lists} list */
  async function refresh(list) {
    const found = await requestAt("GET", `/home/${list}`).catch(() => null);
    if (!found || JSON.stringify(found) === JSON.stringify(rooms[list])) return;
    rooms[list] = found;
    redraw();
  }
  setInterval(() => rooms.open && !document.hidden && refresh("open"), LOOK_AGAIN_MS);
  addEventListener("pageshow", (event) => event.persisted && refresh("unfinished"));
}

/** Those of other people. The first is the likeliest. */
export function openRooms() {
  const own = rooms.unfinished.map((room) => room.code);
  const others = (rooms.open ?? []).filter((room) => !own.includes(room.code));
  return others.map((room, at) => {
    const facts = { game: gameWith(room.game)?.title ?? "" };
    return wayIn(
      room,
      at === 0 ? "a.btn.room-link.primary" : "a.btn.room-link",
      t("page.home_page.enter_room_of", { name: room.names[0] }),
      room.playing ? t("page.home_page.playing", facts) : t("page.home_page.waiting", facts),
    );
  });
}

/** @param {() => void} redraw */
export function unfinishedGames(redraw) {
  const links = rooms.unfinished.slice(0, unfinishedShown).map((room) => {
    const title = t("page.home_page.resume", { game: gameWith(room.game)?.title ?? "" });
    const company = t("page.home_page.with", { names: listed(room.names) });
    const place = t("page.room", { code: room.code });
    return wayIn(room, "a.panel.room-link", title, room.names.length > 1 ? company : place);
  });
  function onclick() {
    unfinishedShown = Infinity;
    redraw();
  }
  if (links.length === rooms.unfinished.length) return links;
  return [...links, h("button.link", { onclick }, t("page.home_page.more_unfinished"))];
}

/**
 * @param {Summary} room
 * @param {string} tag
 * @param {string} title
 * @param {string} detail
 */
function wayIn(room, tag, title, detail) {
  const words = h("span.grow", {}, h("b", {}, title), h("small", {}, detail));
  return h(tag, { key: room.code, href: `/r/${room.code}` }, words, icon("forward"));
}
