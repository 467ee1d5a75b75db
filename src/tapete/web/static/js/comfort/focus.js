// Keeps the keyboard's place at the table when the card or the button that had it goes.

export class Focus {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {Element | null} */
    this.last = null;
    /** Where in which pile the player last was, so as to come back there. */
    this.place = { zone: "", nth: 0 };
    document.addEventListener("focusin", ({ target }) => this.note(target), { signal });
    document.addEventListener("pointerdown", () => this.note(null), { signal });
  }

  /** @param {EventTarget | null} target */
  note(target) {
    if (target instanceof Element && target.closest("dialog")) return;
    this.last = target instanceof Element && target.closest(".table") ? target : null;
    const pile = this.last?.closest("[data-zone]");
    if (!pile || !(target instanceof HTMLButtonElement)) return;
    const nth = [...pile.querySelectorAll("button")].indexOf(target);
    this.place = { zone: pile.getAttribute("data-zone") ?? "", nth };
  }

  /** Where nothing can take the focus yet, a later draw tries again. */
  keep() {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.matches(":disabled");
    if (!lost || !this.last || document.querySelector("dialog[open]")) return;
    const pile = inTable(`[data-zone="${this.place.zone}"] button`);
    const choices = [
      this.last,
      ...inTable(`button[data-key="${CSS.escape(this.last.getAttribute("data-key") ?? "")}"]`),
      pile[Math.min(this.place.nth, pile.length - 1)],
      ...inTable(".own button[tabindex='0']"),
      ...inTable(".actions .primary"),
      ...inTable(".mat button[tabindex='0']"),
    ];
    for (const choice of choices) {
      if (!(choice instanceof HTMLElement) || choice.matches(":disabled")) continue;
      choice.focus({ preventScroll: true });
      if (document.activeElement === choice) return;
    }
  }
}

/** @param {string} selector */
function inTable(selector) {
  return [...document.querySelectorAll(`.table ${selector}`)];
}
