// The names of those who will play, in order round the table. The browser remembers them.

import { find, h, icon } from "../dom.js";
import { rememberedName } from "../name-form.js";
import { store, storedJson } from "../storage.js";
import { t } from "../words.js";

/**
 * @typedef {{fewest: number, most: number, usual: number}} Seats
 * @typedef {{id: number, name: string}} Place
 */

const REMEMBERED = "tapete-sheet-names";
const MOST_REMEMBERED = 12;

/** @returns {{known: string[], playing: number}} Those who played last come first. */
function remembered() {
  const { known, playing } = storedJson(REMEMBERED) ?? {};
  if (Array.isArray(known) && Number.isInteger(playing))
    return { known: known.map(String), playing };
  return { known: [rememberedName()].filter(Boolean), playing: 0 };
}

export class Names {
  /**
   * @param {Seats} seats
   * @param {() => void} redraw
   * @param {() => void} recount Called when there are more or fewer of them.
   */
  constructor(seats, redraw, recount) {
    const { known, playing } = remembered();
    const length = Math.min(seats.most, Math.max(seats.fewest, playing || seats.usual));
    const last = known.slice(0, playing || 1);
    this.seats = seats;
    this.redraw = redraw;
    this.recount = recount;
    this.known = known;
    /** @type {Place[]} */
    this.places = Array.from({ length }, (_, id) => ({ id, name: last[id] ?? "" }));
    this.nextId = length;
  }

  typed() {
    return this.places.map(({ name }) => name.trim()).filter(Boolean);
  }

  /** Those of other evenings. */
  absent() {
    const here = this.typed().map((name) => name.toLowerCase());
    return this.known.filter((name) => !here.includes(name.toLowerCase()));
  }

  remember() {
    const known = [...this.typed(), ...this.absent()].slice(0, MOST_REMEMBERED);
    store(REMEMBERED, JSON.stringify({ known, playing: this.typed().length }));
  }

  blank() {
    return this.places.find(({ name }) => !name.trim());
  }

  /**
   * @param {Place} place
   * @param {string} [part]
   */
  focus(place, part = "input") {
    find(`[data-key="place-${place.id}"] ${part}`).focus();
  }

  /** @param {string} name */
  add(name) {
    const place = { id: this.nextId++, name };
    const blank = name && this.blank();
    if (blank) this.places[this.places.indexOf(blank)] = place;
    else this.places.push(place);
    this.recount();
    if (!name) this.focus(place);
  }

  /** @param {Place} place */
  remove(place) {
    const emptied = this.places.length > this.seats.fewest ? [] : [{ id: this.nextId++, name: "" }];
    this.places.splice(this.places.indexOf(place), 1, ...emptied);
    this.recount();
  }

  /** @param {Place} place The first goes round to the end. */
  moveUp(place) {
    const at = this.places.indexOf(place);
    this.places.splice(at, 1);
    this.places.splice(at ? at - 1 : this.places.length, 0, place);
    this.redraw();
    this.focus(place, ".up");
  }

  /**
   * Enter goes on to the next name. It must not start the sheet with half of them.
   * @param {KeyboardEvent} event
   */
  hear(event) {
    const fields = [...document.querySelectorAll("input")];
    const at = fields.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || event.isComposing || at < 0) return;
    event.preventDefault();
    if (fields[at + 1]) fields[at + 1].focus();
    else find("#start").focus();
  }

  /** @param {number[][]} sides */
  draw(sides) {
    const pairs = sides.filter((side) => side.length > 1);
    const rows = this.places.map((place, at) =>
      this.row(place, at, 1 + pairs.findIndex((side) => side.includes(at))),
    );
    const room = this.places.length < this.seats.most;
    /** @type {(label: string, name: string) => HTMLElement} */
    const offer = (label, name) =>
      h(
        name ? "button.known" : "button.link",
        { key: `add ${name}`, onclick: () => this.add(name) },
        icon("plus"),
        label,
      );
    return h(
      "section.naming-players",
      {},
      h("h2", {}, t("page.real_deck.who"), h("small", {}, t("page.real_deck.order"))),
      h("ul.list.panel", {}, rows),
      h(
        "div.others",
        {},
        room && offer(t("page.sheet.add_player"), ""),
        (room || this.blank()) && this.absent().map((name) => offer(name, name)),
      ),
    );
  }

  /**
   * @param {Place} place
   * @param {number} at
   * @param {number} pair From 1, or 0 for none.
   */
  row(place, at, pair) {
    const label = t("page.real_deck.player", { n: at + 1 });
    const name = place.name.trim() || label;
    /** @param {Event} event */
    const oninput = (event) => {
      place.name = /** @type {HTMLInputElement} */ (event.target).value;
      this.redraw();
    };
    /** @type {(tag: string, words: string, picture: string, onclick: () => void) => HTMLElement} */
    const button = (tag, words, picture, onclick) =>
      h(tag, { "aria-label": words, title: words, onclick }, icon(picture));
    return h(
      "li",
      { key: `place-${place.id}` },
      h("input.grow", {
        value: place.name,
        placeholder: label,
        "aria-label": label,
        maxlength: 20,
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        oninput,
      }),
      pair > 0 &&
        h("span.tag", { classes: { even: pair % 2 === 0 } }, t("page.real_deck.pair", { n: pair })),
      button("button.up", t("page.real_deck.up", { name }), "down", () => this.moveUp(place)),
      button("button.remove", t("page.real_deck.remove", { name }), "cross", () =>
        this.remove(place),
      ),
    );
  }
}
