/** Opens the tabs and folds around the place that the address names. */
export function revealTarget(): void {
  const target = document.querySelector(":target");
  let opened = false;
  for (let outer = target; outer; outer = outer.parentElement) {
    if (outer instanceof HTMLDetailsElement && !outer.open) opened = outer.open = true;
    if (!outer.matches(".tabbed-block")) continue;
    const place = [...outer.parentElement!.children].indexOf(outer);
    const choice = outer.closest(".tabbed-set")!.querySelectorAll<HTMLInputElement>(":scope > input")[place];
    if (!choice.checked) opened = choice.checked = true;
  }
  if (opened) target!.scrollIntoView();
}
