/** The search box. It opens at once, and the engine and the index arrive while the reader types. */
import { button, element } from "../element.ts";
import { address, loadData, loadOffer } from "../load.ts";
import type { Index, Result, Search, searchOver } from "./engine.ts";

const input = element("input", {
  type: "search",
  "aria-label": "Search the site",
  placeholder: "R², eta, nan, dummy…",
  maxlength: "200",
  autocapitalize: "off",
});
const status = element("p", { role: "status" });
const list = element("ol");
const form = element("form", { role: "search" }, input, button("Close", () => dialog.close()));
const dialog: HTMLDialogElement = element(
  "dialog",
  { class: "search", "aria-label": "Search", closedby: "any" },
  form,
  status,
  list,
);
let search: Search | undefined;

function item({ address: path, title, heading, excerpt }: Result): HTMLElement {
  const name = element("b", {}, heading ? `${title} › ${heading}` : title);
  return element("li", {}, element("a", { href: address(path) }, name, element("small", {}, excerpt)));
}

function show(): void {
  if (!search) return;
  const results = search(input.value);
  list.replaceChildren(...results.map(item));
  const count = results.length === 1 ? "1 page" : `${results.length} pages`;
  status.textContent = !input.value.trim() ? "" : results.length ? count : `Nothing found for “${input.value}”.`;
}

input.addEventListener("input", show);
list.addEventListener("click", () => dialog.close());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.querySelector("a")?.click();
});

export async function openSearch(): Promise<void> {
  document.body.append(dialog);
  dialog.showModal();
  input.select();
  if (search) return;
  status.textContent = "Loading the index…";
  try {
    const [build, pages] = await Promise.all([
      loadOffer<typeof searchOver>("search"),
      loadData<Index>("search-index"),
    ]);
    search = build(pages);
    show();
  } catch {
    status.textContent = "The search index could not be downloaded. Check your connection, then open search again.";
  }
}
