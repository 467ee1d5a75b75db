// Keeps the screen on. Wake Lock needs a secure context, so on plain http a blank video plays.
//
// Chromium stays awake for a muted video if it fills the screen, and Firefox if it has a sound
// track. WebKit wants it unmuted and without `loop`. The clip is ten seconds of black and silence:
//   ffmpeg -f lavfi -i color=black:16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 10
//     -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -bitexact
//     -movflags +faststart awake.mp4

import { h } from "../dom.js";
import { prefers } from "./settings.js";

const CLIP = new URL("../../awake.mp4", import.meta.url).href;
const REWIND_AT_SECONDS = 7;

/** @typedef {{hold: () => Promise<unknown>, release: () => void}} Keeper */

/** @param {AbortSignal} signal The screen may sleep again once this is aborted. */
export function keepAwake(signal) {
  if (signal.aborted) return;
  const keeper = "wakeLock" in navigator ? wakeLock() : blankVideo();
  const wanted = () => !signal.aborted && !document.hidden && !prefers("may-sleep");
  const renew = async () => {
    // A browser may refuse until there is a tap, and every tap asks again.
    if (wanted()) await keeper.hold().catch(() => {});
    if (!wanted()) keeper.release();
  };
  for (const type of ["click", "keydown", "visibilitychange", "preferences"]) {
    document.addEventListener(type, renew, { capture: true, signal });
  }
  signal.addEventListener("abort", renew);
  renew();
}

/** @returns {Keeper} */
function wakeLock() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  return {
    async hold() {
      if (lock && !lock.released) return;
      const granted = await navigator.wakeLock.request("screen");
      lock?.release();
      lock = granted;
    },
    release: () => lock?.release(),
  };
}

/** @returns {Keeper} */
function blankVideo() {
  const props = { src: CLIP, playsinline: "", disableremoteplayback: "", "aria-hidden": true };
  const video = /** @type {HTMLVideoElement} */ (h("video.awake", { ...props, tabindex: -1 }));
  video.muted = !navigator.vendor.startsWith("Apple");
  video.ontimeupdate = () => {
    if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
  };
  return {
    async hold() {
      if (!video.paused) return;
      mixWithMusic();
      if (!video.isConnected) document.body.append(video);
      await video.play();
    },
    release() {
      video.pause();
      video.remove();
    },
  };
}

/** Without this, an iPhone stops its music for any page that can make a sound. */
export function mixWithMusic() {
  if ("audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "ambient" });
}
