import { h } from "./dom.js";

/**
 * Plain http has no clipboard API, so this selects the text and copies it the old way.
 * @param {string} text
 * @returns {boolean} Whether it was copied.
 */
export function copyText(text) {
  const focused = document.activeElement;
  const field = /** @type {HTMLTextAreaElement} */ (h("textarea.unseen", { readonly: true }, text));
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
