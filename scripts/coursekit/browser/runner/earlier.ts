/** The rows under a listing that bring back its earlier edits, forget them, and undo the forgetting. */
import { button, element } from "../element.ts";
import type { Edits } from "./edits.ts";

const row = (text: string, ...buttons: HTMLElement[]) => element("p", {}, element("span", {}, text), ...buttons);

export function showEarlierEdits(place: HTMLElement, edits: Edits, broughtBack: () => void): void {
  /** The pressed button has gone, so the focus moves to the last row's first button. */
  const redraw = () => {
    showEarlierEdits(place, edits, broughtBack);
    place.querySelector<HTMLElement>("p:last-child button")?.focus();
  };
  const bringBack = button("Bring back", () => {
    edits.bringBack();
    broughtBack();
  });
  const forget = button("Forget", () => {
    edits.forget();
    redraw();
  });
  const undo = button("Undo", () => {
    edits.undoForgetting();
    redraw();
  });

  place.replaceChildren();
  const count = edits.earlier.length;
  if (count) {
    place.append(row(count > 1 ? `${count} earlier edits are kept.` : "Your earlier edit is kept.", bringBack, forget));
  }
  if (edits.forgotten.length) place.append(row("Forgotten. You can undo that until you leave this page.", undo));
}
