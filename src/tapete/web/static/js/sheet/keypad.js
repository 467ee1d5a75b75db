// Numbers typed on keys of our own: an iPhone's number pad has no minus.

import { h, icon } from "../dom.js";
import { t } from "../words.js";

const MOST_DIGITS = 10;

/**
 * What is typed after a key: a digit, `-` or `Backspace`.
 * @param {string} typed
 * @param {string} key
 */
export function afterKey(typed, key) {
  if (key === "-") return typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  if (key === "Backspace") return typed.slice(0, -1);
  return typed.length < MOST_DIGITS ? typed.replace(/^(-?)0$/, "$1") + key : typed;
}

/** @param {string} typed */
export function numberIn(typed) {
  return /\d/.test(typed) ? Number(typed) + 0 : null;
}

/**
 * The key that a keyboard's event stands for, if the keypad has one.
 * @param {KeyboardEvent} event
 * @param {boolean} negative
 */
export function keyOf({ key, target, ctrlKey, metaKey, altKey }, negative) {
  const elsewhere = target instanceof HTMLInputElement || ctrlKey || metaKey || altKey;
  return !elsewhere && (/^(\d|Backspace)$/.test(key) || (negative && key === "-")) ? key : null;
}

/**
 * @param {(key: string) => void} press
 * @param {boolean} negative Whether there is a key for the sign.
 */
export function keypad(press, negative) {
  /** @type {(key: string, label: import("../dom.js").Child, name?: string) => HTMLElement} */
  const button = (key, label, name) =>
    h(
      "button.key",
      { key, type: "button", "data-press": key, "aria-label": name, onclick: () => press(key) },
      label,
    );
  const [first, second] = ["12345", "67890"].map((row) =>
    [...row].map((digit) => button(digit, digit)),
  );
  return h(
    "div.pad-keys.digits",
    {},
    first,
    button("Backspace", icon("back"), t("page.sheet.erase")),
    second,
    negative && button("-", "+/−", t("page.sheet.sign")),
  );
}
