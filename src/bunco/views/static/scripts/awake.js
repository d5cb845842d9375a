// Keeps the screen on where the browser allows it, which is not on plain http.
import { atEveryChance } from "./gestures.js";

/** @param {() => void} [otherwise] */
export function stayAwake(otherwise = () => {}) {
  if (!navigator.wakeLock) return otherwise();
  /** @type {WakeLockSentinel | undefined} */
  let held;
  let asking = false;

  async function lock() {
    if (asking || (held && !held.released)) return;
    asking = true;
    const touched = navigator.userActivation?.isActive;
    try {
      held = await navigator.wakeLock.request("screen");
    } catch {
      // Safari refuses until the page is touched, so an earlier refusal is not the last word.
      if (touched) otherwise();
    }
    asking = false;
  }

  atEveryChance(lock);
  lock();
}
