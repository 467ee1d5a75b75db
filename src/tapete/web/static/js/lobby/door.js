// The way in, for someone who has the link and whom the room does not know.

import { Refusal, request } from "../api.js";
import { find, h, patch, picture } from "../dom.js";
import { nameForm } from "../name-form.js";
import { openWayBack } from "../people/returning.js";
import { avatar, peopleIn } from "../players.js";
import { rich, t } from "../words.js";
import { otherLanguage } from "./language.js";

/** @import { RoomPage } from "../room-page.js" */

export class Door {
  /**
   * @param {RoomPage} page
   * @param {boolean} wasInside
   */
  constructor(page, wasInside) {
    this.page = page;
    this.wasInside = wasInside;
    this.nameForm = this.form();
    this.screen = h(
      "main.screen.cloth.narrow",
      { key: "join" },
      h("header.hero"),
      h("section.sheet", {}, this.nameForm, h("div.inside"), otherLanguage()),
    );
  }

  form() {
    const { page } = this;
    return nameForm(t("page.join"), async (name) => {
      try {
        await request("POST", `/${page.code}/players`, { name });
        page.connection.recover();
      } catch (error) {
        const typed = name.trim().toLowerCase();
        const namesake = whoMayReturn(page).find((each) => each.name.toLowerCase() === typed);
        if (error instanceof Refusal && namesake) openWayBack(page, namesake, true);
        throw error;
      }
    });
  }

  /** This device has been let in. Its stream was opened as a stranger's. */
  enter() {
    request("POST", `/${this.page.code}/visits`).catch(() => {});
    this.page.connection.recover();
  }

  /**
   * The form is left alone, so that others' comings and goings do not disturb the typing.
   * @param {HTMLElement} root
   */
  draw(root) {
    if (!this.screen.isConnected) root.replaceChildren(this.screen);
    const { page } = this;
    const { lobby, table, view } = page.now;
    this.nameForm.hidden = lobby.locked;
    patch(find(".hero"), [
      h("a.brand", { href: "/" }, picture("brand"), "Tapete"),
      h("h1", {}, rich(table?.title ?? lobby.title)),
      h("p", {}, lobby.opened_by ? t("page.room_of", { name: lobby.opened_by }) : page.code),
    ]);
    const people = whoMayReturn(page).sort((a, b) => Number(a.present) - Number(b.present));
    const rows = people.map((person) =>
      h(
        "li",
        { key: person.person },
        avatar(person),
        h(
          "span.grow",
          {},
          h("b", {}, person.name),
          h("small", {}, t(person.present ? "page.at_the_table" : "page.away")),
        ),
        h(
          "button.link",
          { onclick: () => openWayBack(page, person, false) },
          t("page.seat.i_am", { name: person.name }),
        ),
      ),
    );
    const parts = [
      this.wasInside && h("p.problem", { role: "alert" }, t("page.returning.out")),
      lobby.locked && h("p.problem", { key: "locked", role: "status" }, t("page.returning.locked")),
      view && !view.over && h("p", { key: "watch" }, t("page.will_watch")),
      rows.length > 0 && h("h2", {}, t("page.returning.title")),
      rows.length > 0 && h("ul.list.panel", {}, rows),
    ];
    patch(find(".inside"), [...h("div", {}, parts).childNodes]);
  }
}

/**
 * Nobody at the door is a guest bot.
 * @param {RoomPage} page
 */
function whoMayReturn(page) {
  return peopleIn(page.now).filter(({ program }) => !program);
}
