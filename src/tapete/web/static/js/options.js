// Options, as switches and lists: a game's house rules, or a table's settings.

import { h, icon } from "./dom.js";
import { plain, rich } from "./words.js";

/** @import { Option, Value } from "./types.js" */

/**
 * @param {Option[]} options
 * @param {(changed: Record<string, Value>) => void} change
 */
export function optionList(options, change) {
  const rows = options.map((option) =>
    h(
      "li",
      { key: option.name },
      h("span.grow", {}, rich(option.label)),
      control(option, (value) => change({ [option.name]: value })),
    ),
  );
  return h("ul.list.tight.panel", {}, rows);
}

/**
 * @param {Option} option
 * @param {(value: Value) => void} set
 */
function control({ label, value, choices }, set) {
  if (typeof value === "boolean") {
    const props = { role: "switch", "aria-checked": value, "aria-label": plain(label) };
    return h("button.switch", { ...props, onclick: () => set(!value) }, icon("check"));
  }
  return select(
    plain(label),
    choices.map((choice) => plain(choice.label)),
    choices.findIndex((choice) => choice.value === value),
    (chosen) => set(choices[chosen].value),
  );
}

/**
 * The phone's own picker, lying unseen over a label in our style.
 * @param {string} label
 * @param {string[]} choices
 * @param {number} chosen
 * @param {(chosen: number) => void} choose
 * @param {HTMLElement} [ornament]
 */
export function select(label, choices, chosen, choose, ornament) {
  /** @param {Event} event */
  const onchange = (event) => choose(/** @type {HTMLSelectElement} */ (event.target).selectedIndex);
  const options = choices.map((text, at) => h("option", { selected: at === chosen }, text));
  return h(
    "span.select",
    {},
    ornament,
    h("span", { "aria-hidden": true }, choices[chosen]),
    icon("down"),
    h("select", { "aria-label": label, onchange }, options),
  );
}
