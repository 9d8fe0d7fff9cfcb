/** A reader's edits, kept until Reset. */
import { storageKey } from "../course.ts";

const key = (listing: HTMLElement) => storageKey(`edit:${listing.dataset.program}`);

export function savedEdit(listing: HTMLElement): string | null {
  try {
    return localStorage.getItem(key(listing));
  } catch {
    return null;
  }
}

/** Null forgets the edit. Says whether storage allowed it. */
export function saveEdit(listing: HTMLElement, code: string | null): boolean {
  try {
    if (code === null) localStorage.removeItem(key(listing));
    else localStorage.setItem(key(listing), code);
    return true;
  } catch {
    return false;
  }
}
