/**
 * @import { Child } from "../dom.js"
 * @import { SheetPage } from "./page.js"
 * @import { Form } from "./types.js"
 */

export class LiveAid {
  /** @param {SheetPage} page */
  constructor(page) {
    this.page = page;
  }

  /** @returns {Child} The sheet's clock, if its game has countdowns. */
  clock() {
    return null;
  }

  /**
   * @param {Form} _form One that has an `aid`.
   * @returns {Child}
   */
  draw(_form) {
    return null;
  }
}
