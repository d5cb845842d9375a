// Elsewhere Enter sends the form, which nobody who has just mended a name means.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !event.target.closest(".lines")) return;
  event.preventDefault();
});
