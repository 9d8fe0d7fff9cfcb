/** The workbench's folds, menus and tables. Each has a key, by which it keeps its state when it is drawn again. */
import { button, element } from "coursekit/element.ts";

type Child = Node | string;

export function keyed<T extends HTMLElement>(key: string, control: T): T {
  control.dataset.key = key;
  return control;
}

export function fold(key: string, summary: Child[], ...inside: Child[]): HTMLDetailsElement {
  return keyed(key, element("details", {}, keyed(`${key} summary`, element("summary", {}, ...summary)), ...inside));
}

export function dropDown(
  key: string,
  title: string,
  labels: string[],
  chosen: number,
  picked: (place: number) => void,
): HTMLElement {
  const select = keyed(key, element("select", {}, ...labels.map((label) => element("option", {}, label))));
  select.selectedIndex = chosen;
  select.addEventListener("change", () => picked(select.selectedIndex));
  return element("label", { class: "field" }, element("span", {}, title), select);
}

/** A box for one value, with a button that hands it over. */
export function entry(
  title: string,
  action: string,
  attributes: Record<string, string>,
  entered: (text: string) => void,
): HTMLElement {
  const input = element("input", { type: "text", required: "", autocomplete: "off", ...attributes });
  const label = element("label", { class: "field" }, element("span", {}, title), input);
  const form = element("form", { class: "entry" }, label, element("button", {}, action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    entered(input.value.trim());
  });
  return form;
}

export function buttons(labels: string[], pressed: (place: number) => void): HTMLElement {
  return element("p", { class: "buttons" }, ...labels.map((label, place) => button(label, () => pressed(place))));
}

export function sentences(texts: string[]): HTMLElement[] {
  return texts.map((text) => element("p", { class: "note" }, text));
}

/** The first row holds the headings, and the first column the names. */
export function table(name: string, [headings, ...rows]: string[][]): HTMLElement {
  const head = element("tr", {}, ...headings.map((text) => element(text ? "th" : "td", {}, text)));
  const body = rows.map(([label, ...figures]) =>
    element("tr", {}, element("th", { scope: "row" }, label), ...figures.map((figure) => element("td", {}, figure)))
  );
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { class: "table", role: "group", "aria-label": name, tabindex: "0" }, whole);
}

/** Replaces what a part holds, and leaves its folds and the focus as the student had them. */
export function redraw(part: HTMLElement, children: Child[]): void {
  const keyedIn = () => [...part.querySelectorAll<HTMLElement>("[data-key]")];
  const before = new Map(keyedIn().map((control) => [control.dataset.key, control]));
  const focused = document.activeElement, hadFocus = part.contains(focused);
  part.replaceChildren(...children);
  part.tabIndex = -1;
  if (hadFocus) part.focus({ preventScroll: true }); // in case what had it has gone
  for (const control of keyedIn()) {
    const old = before.get(control.dataset.key);
    if (control instanceof HTMLDetailsElement && old instanceof HTMLDetailsElement) control.open = old.open;
    if (old === focused) control.focus({ preventScroll: true });
  }
}
