// Synthesizes all sounds. A browser plays nothing until the page has been touched.
import { one } from "./dom.js";
import { atEveryChance } from "./gestures.js";

const SETTING = "bunco-muted";
// Skip a sound delayed by more than this, since a late bell would be mistaken for a new one.
const LATEST = 1000;
const toggle = /** @type {HTMLInputElement} */ (one("#sound"));

/** @type {AudioContext | undefined} */
let audio;

try {
  toggle.checked = !localStorage.getItem(SETTING);
  toggle.onchange = () => localStorage.setItem(SETTING, toggle.checked ? "" : "yes");
} catch {}

function speaker() {
  // An iPhone's silent switch mutes all but "playback". That type stops the user's music, so avoid it while muted.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = toggle.checked ? "playback" : "auto";
  return (audio ??= new AudioContext());
}

// A locked screen or a call leaves the audio context "interrupted" until it is resumed, which may fail.
const wake = () => speaker().resume().catch(() => {});
atEveryChance(wake);
toggle.addEventListener("change", wake);

/**
 * Plays a note with a sharp attack that fades out.
 * @param {AudioContext} context
 * @param {number} pitch In hertz.
 * @param {number} delay
 * @param {number} seconds
 * @param {number} loudness
 * @param {OscillatorType} [type]
 */
function note(context, pitch, delay, seconds, loudness, type = "sine") {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency: pitch, type });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {AudioContext} context @param {number} delay */
function ding(context, delay) {
  // Overtones that are not whole multiples of the pitch make it sound metallic.
  [1, 2.4, 4.1].forEach((overtone, n) => note(context, 1320 * overtone, delay, 2 / (n + 1), 0.3 / (n + 1)));
}

/** @param {AudioContext} context @param {number[]} pitches */
function tune(context, pitches) {
  pitches.forEach((pitch, n) => note(context, pitch, n * 0.11, n < pitches.length - 1 ? 0.3 : 1.1, 0.3, "triangle"));
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  start: (context) => ding(context, 0),
  bell: (context) => [0, 0.22, 0.44, 0.66].forEach((delay) => ding(context, delay)),
  bunco: (context) => tune(context, [523, 659, 784, 1047, 784, 1047]),
  champion: (context) => tune(context, [392, 523, 659, 784, 659, 784, 1047]),
  traveller: (context) => tune(context, [587, 880]),
  dice: (context) => [0, 0.09, 0.2, 0.27, 0.42, 0.5, 0.66, 0.74].forEach((delay) => note(context, 500 + 900 * Math.random(), delay, 0.05, 0.12, "square")),
  tap: (context) => note(context, 1050, 0, 0.09, 0.25, "triangle"),
  undo: (context) => note(context, 420, 0, 0.12, 0.25, "triangle"),
  turn: (context) => note(context, 880, 0, 0.4, 0.2),
  prize: (context) => tune(context, [392, 523, 659, 784]),
};

/** @param {string} name */
export async function play(name) {
  if (!toggle.checked) return;
  const due = performance.now();
  // Try even before a touch, since browsers sometimes allow it, such as after a form was submitted.
  if (speaker().state !== "running") await wake();
  if (speaker().state === "running" && performance.now() - due < LATEST) SOUNDS[name]?.(speaker());
}

/** @returns {Promise<void>} Resolves once the browser allows audio. */
export function whenAudible() {
  return new Promise((resolve) => {
    const check = () => speaker().state === "running" && resolve();
    speaker().addEventListener("statechange", check);
    wake().then(check);
  });
}
