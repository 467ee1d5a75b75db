// What a table of one adds: going back, starting over, finishing, and the player's figures.

import { h, icon } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { menuRow } from "../menu-row.js";
import { endSheet } from "../table/scores.js";
import { t } from "../words.js";
import { Dragging } from "./dragging.js";
import { glideFrom, whereabouts } from "./gliding.js";
import { duration, Statistics } from "./statistics.js";
import { Verdict } from "./verdict.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { Child } from "../dom.js"
 * @import { Seat } from "../table/seat.js"
 */

export class Solitaire {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.statistics = new Statistics(seat.page);
    this.verdict = new Verdict(seat.page);
    this.dragging = new Dragging(seat);
    /** Whether the player has put the warning away, since they last went back. */
    this.warned = false;
    this.endCounted = false;
    this.finishing = false;
  }

  /** @returns {Child} Before the game's own buttons. */
  buttons() {
    const { state, scene, offers } = this.seat;
    /** @type {(picture: string, label: string, props: object) => HTMLElement} */
    const button = (picture, label, props) =>
      h("button.btn", { key: picture, ...props }, icon(picture), label);
    const undo = { disabled: !state.table.can_undo, onclick: () => this.goBack("/undo") };
    const finish = { key: "finish", disabled: this.finishing, onclick: () => this.finish() };
    const roomy = !scene.actions.some(
      ({ style, verb }) => style === "primary" && offers.some((offer) => offer.verb === verb),
    );
    const another = { onclick: () => this.offerToStartOver() };
    return [
      button("undo", t("page.undo"), undo),
      scene.finish.length > 0
        ? h("button.btn.primary", finish, t("page.solitaire.finish"))
        : scene.arrangement === "solo" &&
          roomy &&
          button("restart", t("page.solitaire.another"), another),
    ];
  }

  /** @returns {Child} Rows of the menu. */
  menuRows() {
    const { state } = this.seat;
    if (state.seat === null) return null;
    return [
      !state.view.over &&
        menuRow("restart", t("page.solitaire.start_over_row"), () => this.offerToStartOver()),
      this.dailyRow(),
      menuRow("chart", t("page.solitaire.statistics"), () => this.statistics.open()),
    ];
  }

  /** @returns {Sheet | null} Asked before the usual end sheet. */
  dueSheet() {
    const { seat } = this;
    if (seat.state.seat === null) return null;
    if (seat.state.view.over) return seat.endRead ? null : this.endSheet();
    seat.endRead = this.endCounted = false;
    return seat.scene.stuck && !this.warned && !seat.sender.sending ? this.warning() : null;
  }

  /** @returns {Sheet} */
  warning() {
    const close = () => {
      this.warned = true;
      this.seat.page.draw();
    };
    return {
      name: "stuck",
      title: t("page.solitaire.stuck"),
      body: [h("p", {}, t("page.solitaire.stuck_why")), menu(this.waysBack(), this.newDealRow())],
      buttons: h("button.btn", { onclick: close }, t("page.solitaire.look")),
      close,
    };
  }

  /** @returns {Sheet} */
  endSheet() {
    const { view, table } = this.seat.state;
    if (!this.endCounted) this.statistics.fetch();
    this.endCounted = true;
    const sheet = endSheet(this.seat);
    const time = t("page.solitaire.your_time", { time: duration(table.clocks.elapsed) });
    const lost = view.winners.length === 0;
    const rows = [lost && this.hasSolver() && this.verdict.row(), ...this.waysBack()];
    const own = [rows.some(Boolean) && menu(rows), ...this.statistics.afterGame()];
    return {
      ...sheet,
      subtitle: view.winners.length ? time : sheet.subtitle,
      body: [own, [sheet.body].flat(2)],
    };
  }

  offerToStartOver() {
    const { page } = this.seat;
    swallowSecondTap();
    page.open(() => ({
      name: "start-over",
      title: t("page.solitaire.start_over"),
      body: menu(this.waysBack().slice(1), this.newDealRow(), this.dailyRow()),
      buttons: h("button.btn.primary", { onclick: page.close }, t("page.keep_playing")),
      close: page.close,
    }));
  }

  waysBack() {
    if (!this.seat.state.table.can_undo) return [];
    const undo = () => this.goBack("/way-out");
    const restart = () => this.goBack("/restart");
    return [
      menuRow("undo", t("page.solitaire.way_out"), undo, t("page.solitaire.way_out_note")),
      menuRow("restart", t("page.solitaire.restart"), restart, t("page.solitaire.restart_note")),
    ];
  }

  newDealRow() {
    const note = this.seat.state.table.can_undo
      ? t("page.solitaire.new_deal_note")
      : t("page.solitaire.new_deal_free");
    return menuRow("cards", t("page.solitaire.new_deal"), () => this.deal("/deal"), note);
  }

  dailyRow() {
    const { view, table } = this.seat.state;
    if (!this.hasSolver()) return null;
    const givesUp = table.can_undo && !view.over;
    const note = givesUp ? t("page.solitaire.daily_note_lost") : t("page.solitaire.daily_note");
    return menuRow("clock", t("page.solitaire.daily"), () => this.deal("/daily"), note);
  }

  hasSolver() {
    const { options } = /** @type {{options?: object}} */ (this.seat.state.view);
    return "winnable" in (options ?? {});
  }

  /** @param {string} path */
  deal(path) {
    const { page } = this.seat;
    swallowSecondTap();
    this.warned = this.seat.endRead = true;
    page.close();
    page.send("POST", path);
  }

  /**
   * No flights come with a step back, so the cards glide from wherever they were.
   * @param {string} path
   */
  async goBack(path) {
    const { seat } = this;
    const [before, left] = [whereabouts(), seat.frame];
    let awaited = true;
    const watch = () => {
      if (seat.frame !== left) glideFrom(before);
      else if (awaited) requestAnimationFrame(watch);
    };
    watch();
    seat.page.sheet = null;
    await seat.sender.send(path, {});
    await seat.sender.caughtUp();
    awaited = false;
    this.warned = seat.scene.stuck && path === "/undo";
    seat.page.draw();
  }

  async finish() {
    const { sender } = this.seat;
    if (this.finishing) return;
    this.finishing = true;
    await sender.caughtUp();
    for (const move of this.seat.scene.finish) {
      if (this.seat.stay.signal.aborted || !(await sender.send("/moves", { move }))) break;
      await sender.caughtUp();
    }
    this.finishing = false;
    this.seat.page.draw();
  }
}

/** @param {Child[]} rows */
function menu(...rows) {
  return h("ul.list.menu.panel", {}, ...rows);
}
