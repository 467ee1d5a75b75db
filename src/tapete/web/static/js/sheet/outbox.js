// Changes wait here, through a reload too, until the server has answered for them.

import { pause, Refusal, requestAt, requestId } from "../api.js";
import { store, storedJson } from "../storage.js";

/**
 * @import { SheetPage } from "./page.js"
 * @import { Change } from "./types.js"
 */

const AT_ONCE = 12;
const RETRY_MS = 1000;
const SLOW_MS = 3000;

export class Outbox {
  /** @param {SheetPage} page */
  constructor(page) {
    this.page = page;
    this.key = `tapete-outbox-${page.code}`;
    this.waiting = this.stored();
    this.sending = false;
    this.stuck = false;
  }

  /** @returns {Change[]} */
  stored() {
    return storedJson(this.key) ?? [];
  }

  /**
   * Another tab may have changes of its own in the same storage.
   * @param {(changes: Change[]) => Change[]} edit
   */
  update(edit) {
    this.waiting = edit(this.waiting);
    const kept = edit(this.stored());
    store(this.key, kept.length ? JSON.stringify(kept) : null);
  }

  /**
   * @param {string} does
   * @param {object} details
   */
  add(does, details) {
    const change = { id: requestId(), does, ...details };
    this.update((changes) => [...changes, change]);
    this.send();
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    while (this.waiting.length) await this.sendSome(this.waiting.slice(0, AT_ONCE));
    this.sending = false;
  }

  /** @param {Change[]} changes */
  async sendSome(changes) {
    const { page } = this;
    const done = () => {
      this.stuck = false;
      this.update((all) => all.filter(({ id }) => !changes.some((each) => each.id === id)));
    };
    const slow = setTimeout(() => this.sayStuck(), SLOW_MS);
    try {
      const state = await requestAt("POST", `${page.connection.path}/changes`, { changes });
      done();
      page.connection.accept(state);
      if (state.refusals.length) page.tell(state.refusals[0]);
      else page.draw();
    } catch (error) {
      if (error instanceof Refusal && !error.passing) {
        done();
        page.tell(error.parts);
      } else {
        if (error instanceof Refusal) page.tell(error.parts);
        this.sayStuck();
        await pause(RETRY_MS);
      }
    }
    clearTimeout(slow);
  }

  sayStuck() {
    this.stuck = true;
    this.page.draw();
  }
}
