/** Says what the workbench is doing, with a bar and a Stop button. It stays in view while there is work. */
import { button, element } from "coursekit/element.ts";

export class Status {
  private words = element("span");
  private bar = element("progress", { "aria-label": "Progress" });
  private stopButton: HTMLElement;

  constructor(private box: HTMLElement, stop: () => void) {
    this.stopButton = button("Stop", stop);
  }

  /** With no share, the bar only shows that something is happening. */
  busy(words: string, share?: number): void {
    if (!this.box.classList.contains("busy")) {
      this.box.replaceChildren(element("div", {}, this.words, this.bar), this.stopButton);
      this.box.classList.add("busy");
    }
    if (this.words.textContent !== words) this.words.textContent = words;
    if (share) this.bar.value = share;
    else this.bar.removeAttribute("value");
  }

  /** The words are for a screen reader. Everyone else sees the results arrive. */
  done(words: string): void {
    this.box.classList.remove("busy");
    this.box.replaceChildren(words);
  }
}
