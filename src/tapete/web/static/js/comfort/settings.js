// What this browser's owner prefers. Each choice is a class of the root element, which early.js
// restores, so it lasts for the page even where storage is refused.

import { store } from "../storage.js";

/**
 * @typedef {"four-colours" | "large-cards" | "still" | "sound" | "vibration" | "may-sleep"} Setting
 */

const STORED_AS = "tapete.preferences";
const root = document.documentElement;

/** @param {Setting} setting */
export function prefers(setting) {
  return root.classList.contains(`prefers-${setting}`);
}

/**
 * @param {Setting} setting
 * @param {boolean} wanted
 * @returns {boolean} Whether it will be remembered.
 */
export function prefer(setting, wanted) {
  root.classList.toggle(`prefers-${setting}`, wanted);
  document.dispatchEvent(new Event("preferences"));
  const chosen = [...root.classList].filter((name) => name.startsWith("prefers-"));
  return store(STORED_AS, chosen.join(" "));
}

export function systemWantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function wantsStillness() {
  return prefers("still") || systemWantsStillness();
}
