// A sound and a buzz: when you are wanted, and for a firework. They are the same whatever the card,
// and mark only a change seen on this page, so a reload is silent.

import { recall } from "../memory.js";
import { stillness } from "./motion.js";
import { justDealt, keenTeammates } from "./turns.js";

/** The notes are in hertz, and the buzz is in milliseconds on and off. */
const CUES = {
  turn: { notes: [587, 880], buzz: [70] },
  firework: { notes: [1047, 1568, 1319, 2093], buzz: [25, 45, 25] },
  best: { notes: [523, 659, 784, 1047, 1319, 1568], buzz: [40, 60, 40, 60, 160] },
};
const BETWEEN_NOTES = 0.09;
const NOTE_LASTS = 0.5;
const LOUDNESS = 0.12;
const CARD_LANDS = 850;
const BETWEEN_CUES = 600;

// Firefox for Android can have `vibrate`, which reports success and does nothing.
export const canBuzz =
  "vibrate" in navigator &&
  matchMedia("(pointer: coarse)").matches &&
  !navigator.userAgent.includes("Firefox/");

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let sound start only at a tap or a key. */
export async function wakeSound() {
  if (!recall("sound") || !window.AudioContext) return;
  audio ??= new AudioContext();
  await audio.resume();
}
addEventListener("click", wakeSound);
addEventListener("keydown", wakeSound);

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { notes, buzz } = CUES[name];
  if (canBuzz && !recall("no-buzz")) navigator.vibrate(buzz);
  // Notes given to a sleeping context would all come out at the next tap.
  if (!recall("sound") || audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LASTS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LASTS);
  }
}

/** On a shared device nobody is called to their turn. @type {(before: Api.TableView | undefined, view: Api.TableView, shared: boolean) => void} */
export function soundNews(before, view, shared) {
  // A class's table is first seen once it is dealt.
  if (!before && view.seat && view.to_move && document.hidden) cue("turn");
  if (!before || !view.seat) return;
  const dealt = justDealt(before, view);
  const moves = dealt ? [] : view.history.slice(before.turn);
  const lit = moves.some((it) => it.fitted);
  const delay = stillness.matches ? 0 : CARD_LANDS;
  if (lit) setTimeout(cue, delay, "firework");
  const handedOver = moves.some((it) => it.seat !== view.seat) && view.to_move === view.seat;
  const askedAgain = keenTeammates(view).length > 0 && !keenTeammates(before).length;
  if ((dealt || handedOver || askedAgain) && !view.players[view.seat - 1].bot && !shared)
    setTimeout(cue, lit ? delay + BETWEEN_CUES : 0, "turn");
}
