// The chime and the buzz that mark your turn.

import { mixWithMusic } from "./awake.js";
import { prefers } from "./settings.js";

const NOTES_HZ = [659, 880];
const NOTE_GAP_SECONDS = 0.13;
const RING_SECONDS = 0.5;
const BUZZ_MS = [70, 60, 70];

/** @type {AudioContext | null} */
let audio = null;

/** Phones let a page start its sound only within a tap, and stop it whenever they sleep. */
export function readySound() {
  mixWithMusic();
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

export function chime() {
  const sound = readySound();
  NOTES_HZ.forEach((frequency, nth) => {
    const at = sound.currentTime + nth * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(sound, { type: "triangle", frequency });
    const volume = new GainNode(sound, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.3, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
    note.connect(volume).connect(sound.destination);
    note.start(at);
    note.stop(at + RING_SECONDS);
  });
}

/** iPhones cannot, and computers say that they can but have nothing to shake. */
export function canVibrate() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function vibrate() {
  if (canVibrate()) navigator.vibrate(BUZZ_MS);
}

/** In whichever ways this browser's owner has asked for. */
export function callAttention() {
  if (prefers("sound")) chime();
  if (prefers("vibration")) vibrate();
}
