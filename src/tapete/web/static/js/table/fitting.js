// A last resort for the fullest tables on the smallest phones: the centre shrinks to its room.

const SMALLEST = 0.5;
const SLACK_PX = 6;

export function fitCentre() {
  const centre = document.querySelector(".panels > .centre");
  if (!(centre instanceof HTMLElement)) return;
  centre.style.removeProperty("scale");
  const room = centre.getBoundingClientRect();
  const [x, y] = [room.x + room.width / 2, room.y + room.height / 2];
  let scale = 1;
  for (const piece of centre.querySelectorAll(".line > *")) {
    const { left, right, top, bottom, width } = piece.getBoundingClientRect();
    const across = (room.width / 2 + SLACK_PX) / Math.max(x - left, right - x);
    const down = (room.height / 2 + SLACK_PX) / Math.max(y - top, bottom - y);
    if (width) scale = Math.min(scale, across, down);
  }
  if (scale < 1) centre.style.scale = String(Math.max(scale, SMALLEST));
}
