// Pressing Enter after correcting a name must not submit the form.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !event.target.closest(".lines")) return;
  event.preventDefault();
});

// Typing a name into a row that had none checks that row.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.name.startsWith("row-") || target.defaultValue) return;
  const checkbox = target.closest("li")?.querySelector("[name=tick]");
  if (checkbox instanceof HTMLInputElement) checkbox.checked = target.value.trim() !== "";
}, { capture: true });
