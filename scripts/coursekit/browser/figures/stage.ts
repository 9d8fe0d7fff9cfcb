/** A figure's drawing area and the controls that render/controls.py put below it. */
import { select } from "d3-selection";
import { type Canvas, WIDTH } from "../../../regression_guide/drawing/panel.ts";

export interface Described {
  sliders?: Record<string, { values: number[] }>;
}

export const fixed = (value: number, places = 2) =>
  value.toFixed(places).replace(/^-(?=0\.?0*$)/, "").replace("-", "−");
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function equation({ intercept, slope }: { intercept: number; slope: number }): string {
  return `ŷ = ${fixed(intercept)} ${slope < -0.005 ? "−" : "+"} ${fixed(Math.abs(slope))}x`;
}

export class Stage {
  readonly canvas: Canvas;
  readonly height: number;

  constructor(private figure: HTMLElement, private described: Described) {
    const image = figure.querySelector("img")!;
    this.height = WIDTH * Number(image.getAttribute("height")) / Number(image.getAttribute("width"));
    this.canvas = select(image.parentElement!).append("svg").attr("viewBox", `0 0 ${WIDTH} ${this.height}`)
      .attr("class", "plot").attr("role", "group").attr("aria-label", image.alt);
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
