// The buttons that commit a move, and the chips and the slider that complete one.

import { h, icon } from "../dom.js";
import { plain, rich, t } from "../words.js";
import { clock } from "./clocks.js";
import { promptButton, promptFor } from "./prompts.js";
import { rematchButton } from "./scores.js";
import { amountOf, asksFor, fits } from "./selection.js";

/**
 * @import { Action, Chip } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/** @param {Seat} seat */
export function buttons(seat) {
  const { page, state } = seat;
  if (state.view.over && seat.settled) {
    const reopen = () => {
      seat.endRead = false;
      page.draw();
    };
    return [
      h("button.btn", { key: "result", onclick: reopen }, t("page.see_result")),
      rematchButton(seat),
    ];
  }
  const prompt = promptFor(seat);
  if (prompt) return [promptButton(prompt)];
  if (state.seat === null) return [h("p.watching", {}, t("page.watching"))];
  const shown = seat.scene.actions.filter(
    ({ style, always, verb, words }) =>
      style !== "gesture" &&
      (always ||
        fits(
          seat.offers.filter((offer) => offer.verb === verb),
          words,
        )),
  );
  const own = shown.map((action) => actionButton(seat, action));
  return [seat.coach.button(), seat.solitaire?.buttons(), own].flat(2);
}

/**
 * @param {Seat} seat
 * @param {Action} action
 */
function actionButton(seat, action) {
  const { gestures, sender, scene, state } = seat;
  const words = gestures.wordsFor(action);
  const chips = amountOf(seat.offers, action.verb)
    ? []
    : scene.actions.flatMap((each) => each.chips);
  const picked = (words ?? [])
    .filter((word) => !action.words.includes(word))
    .map((word) => chips.find((chip) => chip.word === word)?.label ?? word);
  const prompt = (showsChips(seat, action) && action.chips_prompt) || action.prompt;
  const prompting = words === null && prompt;
  const said = action.notes[[...(words ?? [])].sort().join(" ")] ?? action.note;
  const note = !prompting && said && h("small", {}, rich(said, picked));
  return h(
    `button.btn.${action.style}`,
    {
      key: [action.verb, ...action.words].join(" "),
      "data-verb": [action.verb, ...action.words].join(" "),
      disabled: words === null,
      onclick: () => words && sender.act(action, words),
    },
    action.timer in state.table.clocks.left && clock(seat, action.timer, true),
    h("span", {}, rich(prompting || action.label || [], picked), note),
    words && action.style === "primary" && h("kbd", { "aria-hidden": true }, t("page.enter_key")),
  );
}

/**
 * @param {Seat} seat
 * @param {Action} action
 */
function showsChips({ offers, gestures }, { chips, verb }) {
  return chips.some(({ word }) => asksFor(offers, verb, gestures.words, word));
}

/** @param {Seat} seat */
export function choices(seat) {
  const { gestures, offers } = seat;
  for (const action of seat.scene.actions) {
    const range = amountOf(offers, action.verb);
    if (range) {
      seat.hasSlider = true;
      return h("div.choices.sliding", {}, slider(seat, action, range));
    }
    if (showsChips(seat, action)) {
      const chips = action.chips.map((chip) =>
        drawChip(chip, {
          "aria-pressed": gestures.picks.some(({ key }) => key === `chip ${chip.word}`),
          "aria-disabled": !fits(offers, [chip.word]) || null,
          onclick: () => gestures.tapChip(action.verb, chip.word),
        }),
      );
      const wordy = chips.some((chip) => (chip.textContent ?? "").length > 3);
      const across = Math.ceil(chips.length / Math.ceil(chips.length / (wordy ? 4 : 7)));
      return h("div.choices", {}, h("div.chips", { vars: { across }, classes: { wordy } }, chips));
    }
  }
  // A slider keeps its room between turns, so that the seats do not jump about.
  return seat.hasSlider && !seat.state.view.over && h("div.choices.sliding");
}

/**
 * @param {Chip} chip
 * @param {object} props
 */
function drawChip({ word, label, note }, props) {
  const named = { key: plain(note ?? label), "data-word": word, ...props };
  return h("button.chip", named, note && h("small", {}, rich(note)), rich(label));
}

/**
 * @param {Seat} seat
 * @param {Action} action
 * @param {{least: number, most: number}} range
 */
function slider({ gestures }, action, { least, most }) {
  if (least === most) return null;
  const amount = Number(gestures.wordsFor(action)?.[0]);
  /** @type {(name: string, label: string, by: number) => HTMLElement} */
  const step = (name, label, by) =>
    h(
      `button.${name}`,
      { "aria-label": label, onclick: () => gestures.setAmount(amount + by) },
      icon(name),
    );
  const track = h("input", {
    type: "range",
    min: least,
    max: most,
    value: amount,
    "aria-label": t("page.amount"),
    vars: { fill: `${(100 * (amount - least)) / (most - least)}%` },
    oninput: (/** @type {Event} */ { target }) =>
      gestures.setAmount(/** @type {HTMLInputElement} */ (target).valueAsNumber),
  });
  const presets = action.chips.map((chip) =>
    drawChip(chip, {
      "aria-pressed": Number(chip.word) === amount,
      onclick: () => gestures.setAmount(Number(chip.word)),
    }),
  );
  return [
    h("div.amount", {}, step("minus", t("page.less"), -1), track, step("plus", t("page.more"), 1)),
    h("div.chips", { vars: { across: presets.length } }, presets),
  ];
}
