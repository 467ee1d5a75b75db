// A question with a typed answer, in a sheet.

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {string} button
 * @param {(typed: string) => void} submit
 * @param {object} [field] The input's attributes.
 * @param {boolean} [main] Whether answering is the main thing that the sheet offers.
 */
export function ask(label, button, submit, field = {}, main = true) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    submit(String(new FormData(form).get("answer")));
  }
  const props = { id: "answer", name: "answer", autocomplete: "off", enterkeyhint: "go" };
  return h(
    "form.ask",
    { onsubmit },
    h("label", { for: "answer" }, label),
    h("input", { ...props, maxlength: 20, ...field }),
    h("button.btn", { classes: { primary: main } }, button),
  );
}
