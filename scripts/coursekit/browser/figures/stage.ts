/** A figure's drawing area and the controls that pages/controls.py put below it. */
import { select, type Selection } from "d3-selection";
import { loadData } from "../load.ts";

export type Canvas = Selection<SVGSVGElement, unknown, null, undefined>;
export const WIDTH = 331;

interface Described {
  colours: Record<string, string>;
  sliders?: Record<string, { values: number[] }>;
}

export const fixed = (value: number, places = 2) =>
  value.toFixed(places).replace(/^-(?=0\.?0*$)/, "").replace("-", "−");
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  readonly canvas: Canvas;
  readonly height: number;

  constructor(private figure: HTMLElement, private described: Described) {
    const image = figure.querySelector("img")!;
    this.height = WIDTH * Number(image.getAttribute("height")) / Number(image.getAttribute("width"));
    this.canvas = select(image.parentElement!).append("svg").attr("viewBox", `0 0 ${WIDTH} ${this.height}`)
      .attr("class", "plot").attr("role", "group").attr("aria-label", image.alt);
    for (const [name, colour] of Object.entries(described.colours)) this.canvas.style(`--${name}`, colour);
    image.style.visibility = "hidden"; // it still holds the space, and is what gets printed
  }

  control<T extends HTMLElement = HTMLInputElement>(name: string): T {
    return this.figure.querySelector(`[name=${name}]`)!;
  }

  /** A slider's value. Its position only counts along the list of values. */
  value(name: string): number {
    const slider = this.control(name), value = this.described.sliders![name].values[slider.valueAsNumber];
    slider.ariaValueText = slider.nextElementSibling!.textContent = `${value}`.replace("-", "−");
    return value;
  }

  on(actions: Record<string, () => void>): void {
    for (const [name, action] of Object.entries(actions)) {
      const control = this.control(name);
      control.addEventListener(control.matches("button") ? "click" : "input", action);
    }
  }

  say(text: string, aloud = true): void {
    const readout = this.figure.querySelector(".readout")!;
    readout.ariaLive = aloud ? "polite" : "off";
    readout.textContent = text;
  }
}

/** Brings each figure on the page to life, from the data that its drawing's `live()` gave. */
export function animate(figures: Record<string, (stage: Stage, data: never) => void>): void {
  for (const figure of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    const name = figure.dataset.figure!;
    loadData<Described>(name).then((data) => {
      figures[name](new Stage(figure, data), data as never);
      figure.classList.add("ready");
    });
  }
}
