// Keeps the screen on where the browser allows it, which is not on plain http.

/** @param {() => void} [otherwise] */
export function stayAwake(otherwise = () => {}) {
  if (!navigator.wakeLock) return otherwise();
  // The lock is lost whenever the page is hidden.
  const lock = () => document.hidden || navigator.wakeLock.request("screen").catch(otherwise);
  document.addEventListener("visibilitychange", lock);
  lock();
}
