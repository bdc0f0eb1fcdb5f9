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
  const target = event.target as Element;
  const ticksAnother = target.matches("[data-answer] [type=checkbox]") && /^\d$/.test(event.key);
  if (!ticksAnother && target.closest("input, select, textarea, audio, video, dialog")) return;
  if (event.key === "Enter" && !target.closest("a, button, summary")) {
    event.preventDefault();
    document.querySelector<HTMLElement>("[aria-keyshortcuts=Enter]")?.click();
  } else if (/^\S$/u.test(event.key)) {
    const inputs = document.querySelectorAll<HTMLInputElement>("[data-answer] :is(input, select, textarea):enabled");
    const input = /^(text|select)/.test(inputs[0]?.type ?? "") ? inputs[0] : inputs[Number(event.key) - 1];
    input?.focus();
    input?.click();
  }
}
