// The second half of a double tap must not make a second move, or answer a question unread.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;

/** @type {MouseEvent | null} */
let latest = null;
/** @type {MouseEvent | null} */
let committing = null;

/** The tap that is being answered has done all that a double tap should. */
export function swallowSecondTap() {
  committing = latest;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const near = Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PX;
  return near && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

document.addEventListener(
  "click",
  (tap) => {
    if (committing && isDouble(committing, tap)) {
      tap.stopPropagation();
      tap.preventDefault();
    } else {
      latest = tap;
      committing = null;
    }
  },
  { capture: true },
);
