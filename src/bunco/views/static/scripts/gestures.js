// What a browser allows only after a touch, and takes away again when the page is hidden.

/** @param {() => void} ask Called at every touch, and whenever the page is back. */
export function atEveryChance(ask) {
  // An iPhone sends no click for a tap on plain text.
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, ask, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden || ask());
}
