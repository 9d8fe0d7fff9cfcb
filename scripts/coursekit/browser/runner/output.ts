/** What a run prints, in place of the output from the build. */
import { element } from "../element.ts";
import { saveOnClick } from "./saving.ts";

const NOT_YOURS = "The example's output, not yours";

export class Output {
  private label = element("span");
  private start = element("span");
  private ending = element("span");
  private problem = element("span", { class: "problem" });
  private text = element("code", {}, this.start, this.ending, this.problem);
  private window = element("pre", { tabindex: "0" }, this.text);
  private box: HTMLElement;
  private built: HTMLElement | null;
  private builtTitle: string;

  constructor(private listing: HTMLElement) {
    this.built = listing.nextElementSibling?.matches(".output") ? listing.nextElementSibling as HTMLElement : null;
    this.builtTitle = this.built?.querySelector(".bar span")?.textContent ?? "";

    const name = listing.dataset.program!;
    const copy = element("button", { "data-action": "copy" }, "Copy");
    const download = element("a", { href: "data:," }, "Download");
    const file = name.endsWith(".py") ? name.replace(/\.py$/, "_output.txt") : "output.txt";
    saveOnClick(download, file, () => this.text.textContent!);
    const bar = element("div", { class: "bar" }, this.label, copy, download);
    this.box = element("div", { class: "listing output" }, bar, this.window);
  }

  begin(): void {
    for (const part of [this.start, this.ending, this.problem]) part.replaceChildren();
    this.listing.after(this.box);
    if (this.built) this.built.hidden = true;
  }

  /** Adds to the start. The ending was at most a draft of this text, so it goes. */
  add(text: string): void {
    this.start.append(text);
    this.ending.replaceChildren();
  }

  endWith(text: string): void {
    this.ending.textContent = text;
  }

  fail(problem: string): void {
    const printed = this.text.textContent!;
    if (printed && !printed.endsWith("\n")) this.ending.append("\n"); // so that a copy has the line break too
    this.problem.textContent = problem;
    this.window.scrollTop = this.window.scrollHeight;
  }

  markOld(isOld: boolean): void {
    this.label.textContent = isOld ? "Old output: run again" : "Output of your run";
    this.box.classList.toggle("old", isOld);
  }

  /** Says on the output from the build whether it belongs to the code and data that now stand above it. */
  markBuilt(belongs: boolean): void {
    if (!this.built) return;
    this.built.querySelector(".bar span")!.textContent = belongs ? this.builtTitle : NOT_YOURS;
    this.built.classList.toggle("old", !belongs);
  }

  remove(): void {
    this.box.remove();
    if (this.built) this.built.hidden = false;
  }
}
