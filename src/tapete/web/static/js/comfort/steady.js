// A hand that a finger is on stays as it is, whatever others do, until the tap has landed.

/** @import { Pile } from "../types.js" */

const CLICK_FOLLOWS_MS = 80;

/** @type {Map<string, Pile>} */
const drawn = new Map();
/** @type {string | null | undefined} */
let touched = null;
/** @type {(() => void) | null} */
let catchUp = null;
let timer = 0;

/**
 * @param {Pile} pile
 * @param {() => void} draw Called once the finger has lifted, if a change was held back.
 */
export function steadied(pile, draw) {
  const before = drawn.get(pile.zone);
  if (before && before !== pile && pile.zone === touched) {
    catchUp = draw;
    return before;
  }
  drawn.set(pile.zone, pile);
  return pile;
}

function letGo() {
  const draw = catchUp;
  touched = null;
  catchUp = null;
  draw?.();
}

document.addEventListener("pointerdown", ({ target }) => {
  clearTimeout(timer);
  touched = target instanceof Element ? target.closest(".hand")?.getAttribute("data-zone") : null;
});
for (const type of ["pointerup", "pointercancel", "contextmenu", "visibilitychange"]) {
  document.addEventListener(type, () => {
    clearTimeout(timer);
    timer = setTimeout(letGo, CLICK_FOLLOWS_MS);
  });
}
