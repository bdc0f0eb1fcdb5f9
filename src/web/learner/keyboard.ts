const controls = "a, button, input, select, textarea, summary, video";

/**
 * Each new card puts the focus on its heading, for screen readers. From there, Enter continues, a digit picks a
 * choice, and typing goes to the answer.
 */
export function onShortcut(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Holding Enter down must not run through the feedback and the pages after it.
  if (event.key === "Enter" && event.repeat) {
    event.preventDefault();
    return;
  }
  if (event.target instanceof Element && event.target.closest(controls)) return;
  if (event.key === "Enter") {
    event.preventDefault();
    document.querySelector<HTMLElement>("[aria-keyshortcuts=Enter]")?.click();
  } else if (/^\S$/u.test(event.key)) {
    const inputs = document.querySelectorAll<HTMLInputElement>("[data-answer] input:enabled");
    if (inputs[0]?.type === "text") inputs[0].focus();
    else inputs[Number(event.key) - 1]?.click();
  }
}
