// Elsewhere Enter sends the form, which nobody who has just mended a name means.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !event.target.closest(".lines")) return;
  event.preventDefault();
});

// Whoever is given a name is meant to come.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.name.startsWith("row-") || target.defaultValue) return;
  const tick = target.closest("li")?.querySelector("[name=tick]");
  if (tick instanceof HTMLInputElement) tick.checked = target.value.trim() !== "";
}, { capture: true });
