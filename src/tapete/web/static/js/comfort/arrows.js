// A pile is one tab stop, and the arrow keys go through its cards.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The stop is the card with the focus, or else the likeliest to be wanted.
 * @param {HTMLElement} pile Not yet in the page.
 */
export function makeOneStop(pile) {
  const buttons = [...pile.querySelectorAll("button")];
  const focused = document.activeElement;
  const here = focused?.closest("[data-zone]")?.getAttribute("data-zone") === pile.dataset.zone;
  const stop =
    buttons.find(({ dataset }) => here && dataset.key === focused?.getAttribute("data-key")) ??
    pile.querySelector("button.slot") ??
    pile.querySelector("button[aria-pressed=true]") ??
    pile.querySelector("button.pickable") ??
    buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  // In a toolbar, screen readers leave the arrow keys to the page.
  if (buttons.length > 1) pile.setAttribute("role", "toolbar");
  return pile;
}

/** @param {ParentNode | null | undefined} pile */
function buttonsOf(pile) {
  return [...(pile?.querySelectorAll("button") ?? [])].filter((each) => each.offsetParent);
}

/**
 * @param {string} key
 * @param {HTMLButtonElement} from
 * @param {Element} pile
 * @returns {HTMLElement | null | undefined}
 */
function destination(key, from, pile) {
  const buttons = buttonsOf(pile);
  if (key === "Home") return buttons[0];
  if (key === "End") return buttons.at(-1);
  const step = STEPS[key];
  const next = buttons[buttons.indexOf(from) + step];
  if (key === "ArrowUp" || key === "ArrowDown") return inNextRow(from, buttons, step) ?? next;
  if (buttons.length > 1 && !pile.matches(".column")) return next;
  const piles = [...document.querySelectorAll(".table [data-zone]")];
  const usable = piles.filter((each) => buttonsOf(each).length);
  return usable[usable.indexOf(pile) + step]?.querySelector("button[tabindex='0']");
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} buttons
 * @param {number} step
 */
function inNextRow(from, buttons, step) {
  const start = from.getBoundingClientRect();
  const beyond = buttons.flatMap((button) => {
    const { x, y } = button.getBoundingClientRect();
    const down = (y - start.y) * step;
    return down > start.height / 4 ? { button, far: Math.hypot(x - start.x, down) } : [];
  });
  const stacked = from.closest(".column"); // Its cards can lie closer than any two rows.
  return stacked ? undefined : beyond.sort((one, other) => one.far - other.far)[0]?.button;
}

document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (!(target instanceof HTMLButtonElement) || altKey || ctrlKey || metaKey) return;
  const pile = target.closest("[data-zone]");
  if (!pile || !(key in STEPS || key === "Home" || key === "End")) return;
  event.preventDefault();
  destination(key, target, pile)?.focus();
});

document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const buttons = target.closest("[data-zone]")?.querySelectorAll("button") ?? [];
  for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
});
