// Lengths of time and dates, as people read them.

/** @param {number} seconds Whole ones. */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Fill in the dates that the server left blank, as it does not know the reader's time zone.
 * @param {"long" | "medium"} dateStyle
 */
export function writeDates(dateStyle) {
  for (const time of document.querySelectorAll("time")) {
    const date = new Date(Number(time.dataset.seconds) * 1000);
    time.textContent = date.toLocaleDateString(document.documentElement.lang, { dateStyle });
  }
}
