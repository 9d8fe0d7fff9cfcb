/** The form for the split and for descent. Python reads what is typed, and says if it cannot. */
import { element } from "coursekit/element.ts";
import { fold } from "./controls.ts";

function box(name: string, title: string, value: string, placeholder = ""): HTMLElement {
  const input = element("input", { type: "text", inputmode: "decimal", autocomplete: "off", name, value, placeholder });
  return element("label", { class: "field" }, element("span", {}, title), input);
}

export class Settings {
  readonly shown: HTMLElement;
  private form: HTMLFormElement;

  constructor(private changed: () => void) {
    const losses = ["mse", "rss"].map((value) => element("option", { value }, value.toUpperCase()));
    this.form = element(
      "form",
      { class: "settings" },
      box("test", "Test rows, %", "20"),
      box("seed", "Seed", "0"),
      box("rate", "Learning rate", "", "a safe one"),
      box("epochs", "Epochs", "2000"),
      element("label", { class: "field" }, element("span", {}, "Loss"), element("select", { name: "loss" }, ...losses)),
    );
    this.form.addEventListener("change", changed);
    this.shown = fold("settings", ["Set the split, seed, rate and epochs"], this.form);
  }

  get typed(): Record<string, string> {
    return Object.fromEntries(new FormData(this.form)) as Record<string, string>;
  }

  set(name: string, value: string): void {
    (this.form.elements.namedItem(name) as HTMLInputElement).value = value;
    this.changed();
  }
}
