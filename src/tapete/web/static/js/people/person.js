// What can be done about one person: their name, their seat, and leaving.

import { ask } from "../ask.js";
import { find, h } from "../dom.js";
import { menuRow } from "../menu-row.js";
import { peopleIn } from "../players.js";
import { listed, t } from "../words.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Player } from "../types.js"
 */

/**
 * @param {RoomPage} page
 * @param {number | null} id
 */
export function openPerson(page, id) {
  const known = () => peopleIn(page.now).find(({ person }) => person === id);
  const first = known();
  if (!first) return;
  page.open(() => {
    const person = known() ?? first;
    const { you, your_code } = page.now;
    return {
      name: "person",
      title: person.name,
      body: [
        h("ul.list.menu.panel", {}, rows(page, person)),
        page.problem(),
        id === you && your_code && personalCode(your_code),
      ],
      close: page.close,
    };
  });
}

/**
 * @param {RoomPage} page
 * @param {Player} player
 */
function rows(page, player) {
  const { lobby, phone, table, view, you } = page.now;
  const { name, person } = player;
  const here = person !== null && phone.includes(person);
  const inLobby = !view || view.over;
  const seated = lobby.players.some((each) => each.person === person);
  const seat = inLobby ? -1 : (table?.players.findIndex((each) => each.person === person) ?? -1);
  const uncovered = seat >= 0 && !table?.players[seat].level && table?.players.length !== 1;
  const setWatching = () => page.finish("PATCH", `/players/${person}`, { watching: seated });
  const cover = () => page.finish("PUT", `/seats/${seat}/bot`);
  const coverLabel = person === you ? t("page.seat.bot_for_me") : t("page.seat.bot_for", { name });
  const playLabel = t(inLobby ? "page.people.play" : "page.people.play_next");
  const removeLabel = person === you ? t("page.people.leave") : t("page.remove", { name });
  return [
    here && menuRow("pencil", t("page.people.rename"), () => openRename(page, player)),
    uncovered && menuRow("bot", coverLabel, cover),
    !table &&
      seated &&
      lobby.players.length > 2 &&
      menuRow("swap", t("page.people.swap"), () => openSwap(page, player)),
    seated
      ? !table && menuRow("eye", t("page.people.watch"), setWatching)
      : menuRow("person", playLabel, setWatching),
    menuRow("cross", removeLabel, () => confirmRemoval(page, player, seat >= 0)),
  ];
}

/** @param {string} code */
function personalCode(code) {
  return h(
    "div.personal-code",
    {},
    h("small", {}, t("page.people.personal_code")),
    h("b", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
    h("small", {}, t("page.people.personal_code_note")),
  );
}

/**
 * @param {RoomPage} page
 * @param {Player} player
 */
function openRename(page, { name, person }) {
  /** @param {string} typed */
  const rename = (typed) => page.finish("PATCH", `/players/${person}`, { name: typed });
  page.open(() => ({
    name: "rename",
    title: t("page.people.rename"),
    body: [
      ask(t("page.people.new_name"), t("page.people.save"), rename, { value: name }),
      page.problem(),
    ],
    close: page.close,
  }));
  /** @type {HTMLInputElement} */ (find("#answer")).select();
}

/** @param {RoomPage} page */
export function openAddWithoutPhone(page) {
  /** @param {string} name */
  const add = (name) => page.finish("POST", "/phone/players", { name });
  page.open(() => ({
    name: "share-phone",
    title: t("page.people.add_without_phone"),
    body: [
      h("p", {}, t("page.people.without_phone_note")),
      ask(t("page.people.their_name"), t("page.people.add"), add, { autocapitalize: "words" }),
      page.problem(),
    ],
    close: page.close,
  }));
  find("#answer").focus();
}

/**
 * @param {RoomPage} page
 * @param {Player} player
 */
function openSwap(page, { tint: one }) {
  page.open(() => {
    const others = page.now.lobby.players.filter(({ tint }) => tint !== one);
    const choices = others.map(({ name, tint: other }) =>
      menuRow("swap", t("page.people.swap_with", { name }), () =>
        page.finish("POST", "/swaps", { one, other }),
      ),
    );
    return {
      name: "swap",
      title: t("page.people.swap"),
      subtitle: t("page.people.swap_note"),
      body: [h("ul.list.menu.panel", {}, choices), page.problem()],
      close: page.close,
    };
  });
}

/**
 * @param {RoomPage} page
 * @param {Player} player
 * @param {boolean} playing
 */
function confirmRemoval(page, { name, person }, playing) {
  const you = person === page.now.you;
  const sharers = peopleIn(page.now).filter(({ shares_with }) => shares_with === person);
  async function remove() {
    await page.finish("DELETE", `/players/${person}`);
    if (you && page.now.you === null) location.assign("/");
  }
  const warnings = [
    t(you ? "page.people.leave_warning" : "page.remove_question"),
    playing && page.now.table?.players.length !== 1 && t("page.people.bot_finishes"),
    sharers.length > 0 &&
      t("page.people.go_too", { names: listed(sharers.map((each) => each.name)) }),
  ];
  page.open(() => ({
    name: "remove",
    title: you ? t("page.people.leave_question") : t("page.remove", { name }),
    body: [h("p", {}, warnings.filter(Boolean).join(" ")), page.problem()],
    buttons: [
      h("button.btn", { onclick: page.close }, t("page.cancel")),
      h(
        "button.btn.primary",
        { onclick: remove },
        t(you ? "page.people.leave" : "page.yes_remove"),
      ),
    ],
    close: page.close,
  }));
}
