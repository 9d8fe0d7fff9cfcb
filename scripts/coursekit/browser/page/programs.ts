/** Fetches the code behind Run and Edit only for a reader who presses one, or who left an edit here. */
import { loadOffer } from "../load.ts";
import { savedEdit } from "../runner/edits.ts";
import type { Program } from "../runner/program.ts";

const programOf = async (listing: HTMLElement) => (await loadOffer<(listing: HTMLElement) => Program>("run"))(listing);

export async function pressProgramButton(button: HTMLElement): Promise<void> {
  const listing = button.closest<HTMLElement>("[data-program]")!;
  const program = await programOf(listing).catch(() => null);
  listing.querySelector(".needs")?.remove();
  if (program) return program[button.dataset.action as "run" | "stop" | "edit" | "reset"]();
  listing.insertAdjacentHTML(
    "beforeend",
    '<p class="needs" role="alert">This could not be downloaded. Check your connection, then try again.</p>',
  );
}

export function restoreEdits(): void {
  for (const listing of document.querySelectorAll<HTMLElement>("[data-program]")) {
    if (savedEdit(listing) !== null) programOf(listing);
  }
}
