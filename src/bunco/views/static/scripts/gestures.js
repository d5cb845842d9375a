// Retries requests that a browser grants only after a touch, and revokes when the page is hidden.

/** @param {() => void} ask Called on every touch or key press, and whenever the page becomes visible again. */
export function atEveryChance(ask) {
  // An iPhone sends no click for a tap on plain text.
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, ask, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden || ask());
}
