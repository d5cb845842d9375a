// Keeps the screen on where the browser allows it. Wake locks are not available over plain HTTP.
import { atEveryChance } from "./gestures.js";

/** @param {() => void} [otherwise] Called if the screen cannot be kept on. */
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
      // Safari refuses until the page is touched, so only a refusal after a touch counts as failure.
      if (touched) otherwise();
    }
    asking = false;
  }

  atEveryChance(lock);
  lock();
}
