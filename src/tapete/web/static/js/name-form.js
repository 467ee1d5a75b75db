// The only thing that anybody is asked: their name.

import { reasonFor } from "./api.js";
import { h } from "./dom.js";
import { store, stored } from "./storage.js";
import { rich, t } from "./words.js";

const REMEMBERED = "tapete-name";

export function rememberedName() {
  return stored(REMEMBERED) ?? "";
}

/**
 * @param {string} label Of the button.
 * @param {(name: string) => Promise<void>} enter
 */
export function nameForm(label, enter) {
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const name = String(new FormData(form).get("name"));
    const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
    button.disabled = true;
    try {
      await enter(name);
      store(REMEMBERED, name);
    } catch (error) {
      form.querySelector(".problem")?.replaceChildren(...rich(reasonFor(error)));
      button.disabled = false;
    }
  }
  return h(
    "form.ask",
    { onsubmit },
    h("label", { for: "name" }, t("page.your_name")),
    h("input", {
      id: "name",
      name: "name",
      value: rememberedName(),
      maxlength: 20,
      autocomplete: "given-name",
      autocapitalize: "words",
      enterkeyhint: "go",
    }),
    h("p.problem", { role: "alert" }),
    h("button.btn.primary", {}, label),
  );
}
