// Enter presses the table's main button, and the space bar makes a timed call.

/** @param {import("./seat.js").Seat} seat */
export function listenForShortcuts({ gestures, stay }) {
  /** @param {KeyboardEvent} event */
  function hear(event) {
    const focused = document.activeElement;
    if (event.repeat || document.querySelector("dialog[open]")) return;
    const onACard = focused?.matches(".card") && !focused.matches("[aria-pressed=false]");
    const free = focused === document.body || focused?.matches(":disabled");
    let wanted = "";
    if (event.key === "Enter" && (free || (onACard && gestures.picks.length))) wanted = ".primary";
    if (event.key === " ") wanted = ".call";
    const button = wanted && document.querySelector(`.table > .actions ${wanted}:enabled`);
    if (button instanceof HTMLElement) {
      event.preventDefault();
      button.click();
    }
  }
  document.addEventListener("keydown", hear, { signal: stay.signal });
}
