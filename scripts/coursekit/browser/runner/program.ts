/** One listing's Run, Stop, Edit and Reset. Its `code` element always holds the current text, for Copy. */
import { element } from "../element.ts";
import { loadOffer } from "../load.ts";
import type { Editor, openEditor } from "./editor.ts";
import { savedEdit, saveEdit } from "./edits.ts";
import type { Reply } from "./messages.ts";
import * as python from "./python.ts";

export class Program {
  private code: HTMLElement;
  private original: HTMLElement;
  private status = element("p", { class: "run-status", role: "status" });
  private printed: HTMLElement | null; // the output from the build
  private live?: HTMLElement;
  private editor?: Editor;

  constructor(private listing: HTMLElement) {
    this.code = listing.querySelector("pre > code")!;
    this.original = this.code.cloneNode(true) as HTMLElement;
    this.printed = listing.nextElementSibling?.matches(".output") ? listing.nextElementSibling as HTMLElement : null;
    listing.append(this.status);
    const saved = savedEdit(listing);
    if (saved !== null) this.showEdit(saved, true);
  }

  private button(action: string): HTMLButtonElement {
    return this.listing.querySelector(`[data-action=${action}]`)!;
  }

  private showEdit(text: string, isSaved: boolean): void {
    this.code.textContent = text;
    this.button("reset").disabled = false;
    if (!this.button("stop").disabled) return;
    const unsaved = isSaved ? "" : " This browser is not saving your edit, so copy it before you leave.";
    this.status.textContent = `Edited. Press Run to update the output.${unsaved}`;
  }

  async edit(): Promise<void> {
    const open = await loadOffer<typeof openEditor>("editor").catch(() => null);
    if (!open) {
      this.status.textContent = "The editor could not be downloaded. Check your connection, then press Edit again.";
      return;
    }
    const changed = (text: string) => this.showEdit(text, saveEdit(this.listing, text));
    this.editor ??= open(this.code.parentElement!, changed, () => this.run());
    this.button("reset").disabled = false;
    this.editor.focus();
  }

  run(): void {
    const output = element("code"), name = this.listing.dataset.program!;
    const bar = element("div", { class: "bar" }, element("span", {}, "Output of your run"));
    python.stop();
    this.live?.remove();
    this.listing.after(
      this.live = element("div", { class: "listing output" }, bar, element("pre", { tabindex: "0" }, output)),
    );
    this.live.hidden = true;
    this.button("stop").disabled = this.button("reset").disabled = false;
    this.status.textContent = "Starting…";
    python.run(this.code.textContent!, name.endsWith(".py") ? name : "program.py", (reply) => this.hear(reply, output));
  }

  private hear(reply: Reply, output: HTMLElement): void {
    switch (reply.kind) {
      case "downloading": {
        if (!this.status.querySelector("progress")) {
          const text = `Downloading Python: about ${reply.megabytes.toFixed(1)} MB, the first time only.`;
          this.status.replaceChildren(text, element("progress", { "aria-label": "Download" }));
        }
        this.status.querySelector("progress")!.value = reply.share;
        break;
      }
      case "starting":
        this.status.textContent = "Starting Python…";
        break;
      case "running":
        this.status.textContent = "Running…";
        this.live!.hidden = false;
        if (this.printed) this.printed.hidden = true;
        break;
      case "output":
        output.append(reply.text);
        break;
      default:
        if (reply.kind === "finished" && reply.problem) {
          const gap = /[^\n]$/.test(output.textContent!) ? "\n" : "";
          output.append(gap, element("span", { class: "problem" }, reply.problem));
          output.parentElement!.scrollTop = output.scrollHeight;
        }
        this.status.textContent = reply.kind === "failed"
          ? reply.problem
          : reply.problem
          ? "It stopped early: see below."
          : "Finished.";
        if (document.activeElement === this.button("stop")) this.button("run").focus();
        this.button("stop").disabled = true;
    }
  }

  stop(): void {
    if (!this.button("stop").disabled) python.stop();
  }

  reset(): void {
    this.stop();
    saveEdit(this.listing, null);
    this.editor?.close();
    this.editor = undefined;
    this.code.replaceChildren(...this.original.cloneNode(true).childNodes);
    this.live?.remove();
    if (this.printed) this.printed.hidden = false;
    this.status.textContent = "";
    this.button("edit").focus();
    this.button("reset").disabled = true;
  }
}
