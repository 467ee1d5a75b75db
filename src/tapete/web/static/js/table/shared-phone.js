// Several players on one phone: a curtain covers the cards while it changes hands.

import { h, icon } from "../dom.js";
import { avatar } from "../players.js";
import { rich, t } from "../words.js";

/** @import { Seat } from "./seat.js" */

const LAST_LOOK_MS = 900; // At your own move, before the curtain falls.

/** Whether the next seat is being opened by its player's own tap, and so needs no curtain. */
let handingOver = false;

export class SharedPhone {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    /** The `seq` at which the holder last said who they are. */
    this.claimedAt = handingOver ? seat.state.seq : -1;
    /** The round whose cards they have asked to see. */
    this.round = handingOver ? seat.state.view.rounds : -1;
    this.passing = false;
    this.othersTurnSince = 0;
    handingOver = false;
  }

  /** The seats that are played from this phone, unless only its holder's is. */
  get seats() {
    const { phone, table, view, seat: own } = this.seat.state;
    const here = table.players.flatMap(({ person }, seat) =>
      person !== null && phone.includes(person) ? [seat] : [],
    );
    return view.over || here.every((seat) => seat === own) ? [] : here;
  }

  /** The seat that should have the phone, if the cards must be covered. */
  get wanted() {
    const { seats } = this;
    const { state, settled, frame } = this.seat;
    if (!seats.length) return null;
    const awaited = seats.filter(
      (seat) => settled && frame.waiting.includes(seat) && !state.table.players[seat].level,
    );
    const next = awaited.find((seat) => seat === state.seat) ?? awaited[0];
    if (this.passing) return seats.find((seat) => seat !== state.seat) ?? null;
    if (this.round !== state.view.rounds && settled) return next ?? state.seat ?? seats[0];
    if (next === undefined || next === state.seat || this.claimedAt === state.seq) {
      this.othersTurnSince = 0;
      return null;
    }
    this.othersTurnSince ||= performance.now();
    return performance.now() - this.othersTurnSince > LAST_LOOK_MS ? next : null;
  }

  pass() {
    this.passing = true;
    this.seat.page.close();
  }

  /** @param {number} holder A seat. */
  async handTo(holder) {
    const { page, state } = this.seat;
    if (holder === state.seat) {
      [this.claimedAt, this.round, this.passing] = [state.seq, state.view.rounds, false];
      return page.draw();
    }
    handingOver = true;
    await page.send("PUT", "/phone/holder", { person: state.table.players[holder].person });
    handingOver = false;
  }

  curtain() {
    const { wanted } = this;
    if (wanted === null) return null;
    const { page, state } = this.seat;
    const { players, title } = state.table;
    const { name } = players[wanted];
    /** @type {(tag: string, seat: number, note?: string) => HTMLElement} */
    const iAm = (tag, seat, note) =>
      h(
        tag,
        { key: seat, onclick: () => this.handTo(seat) },
        h(
          "span",
          {},
          t("page.seat.i_am", { name: players[seat].name }),
          note && h("small", {}, note),
        ),
      );
    const others = this.seats.filter((seat) => seat !== wanted);
    const heading = wanted === state.seat ? "page.seat.whose_phone" : "page.seat.pass_phone";
    return h(
      "main.screen.cloth.curtain",
      { key: "curtain" },
      h("p", {}, rich(title)),
      h(
        "div.grow",
        {},
        h("div.passing", {}, icon("phone"), icon("forward"), avatar(players[wanted])),
        h("div", { role: "status" }, h("h1", {}, t(heading, { name }))),
        h("p", {}, t("page.seat.covered_cards")),
      ),
      page.problem(),
      h(
        "div.others",
        {},
        others.map((seat) => iAm("button.link", seat)),
      ),
      iAm("button.btn.primary", wanted, t("page.seat.see_my_cards")),
    );
  }
}
