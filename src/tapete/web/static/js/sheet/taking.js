/** @import { SheetPage } from "./page.js" */

/**
 * @param {SheetPage} _page
 * @returns {HTMLElement[]} Rows of the menu, and of the end of a match.
 */
export function takingRows(_page) {
  return [];
}

/**
 * @param {SheetPage} _page
 * @returns {import("../dom.js").Child} Shown under the rounds on a wide screen, and at the end.
 */
export function chart(_page) {
  return null;
}
