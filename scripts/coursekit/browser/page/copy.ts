/** The copy button, and formulas in a copied selection. */
import { element } from "../element.ts";
import { unfold } from "./fold.ts";

/** A `>>>` session is copied as the code alone. */
function codeOf(listing: HTMLElement): string {
  const text = listing.querySelector("pre > code")!.textContent!;
  if (!listing.classList.contains("language-pycon")) return text;
  return text.split("\n").filter((line) => /^(>>>|\.\.\.)( |$)/.test(line)).map((line) => `${line.slice(4)}\n`).join(
    "",
  );
}

export async function copyListing(button: HTMLElement): Promise<void> {
  const listing = button.closest<HTMLElement>(".listing")!;
  button.ariaLive = "polite";
  try {
    await navigator.clipboard.writeText(codeOf(listing));
    button.textContent = "Copied";
  } catch {
    unfold(listing);
    getSelection()!.selectAllChildren(listing.querySelector(".cm-content") ?? listing.querySelector("pre")!);
    button.textContent = "Selected: copy it by hand";
  }
  setTimeout(() => button.textContent = "Copy", 2500);
}

/** A formula is a picture, so it is copied as its TeX. */
export function copySelection(event: ClipboardEvent): void {
  const selection = getSelection()!;
  if (selection.isCollapsed) return;
  const copy = element("div", { style: "position:fixed;left:100vw" }, selection.getRangeAt(0).cloneContents());
  const formulas = copy.querySelectorAll<HTMLElement>("mjx-container[data-tex]");
  if (!formulas.length) return;
  for (const formula of formulas) {
    const dollars = formula.hasAttribute("display") ? "$$" : "$";
    formula.replaceWith(dollars + formula.dataset.tex + dollars);
  }
  copy.querySelectorAll(".headerlink").forEach((link) => link.remove());
  document.body.append(copy); // innerText keeps line breaks only for what is laid out
  event.clipboardData!.setData("text/plain", copy.innerText.replaceAll("\u2060", ""));
  copy.remove();
  event.preventDefault();
}
