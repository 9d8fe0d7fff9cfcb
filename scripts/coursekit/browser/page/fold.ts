/** Shows a listing's code, if it is folded away. */
export function unfold(listing: HTMLElement): void {
  const fold = listing.querySelector("details");
  if (fold) fold.open = true;
}
