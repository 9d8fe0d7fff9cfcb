/** Draws a plot with the figures' own panel, and saves it as a picture. */
import { scaleLog } from "d3-scale";
import { select } from "d3-selection";
import { button, element } from "coursekit/element.ts";
import { WIDTH } from "coursekit/figures/stage.ts";
import { saveFile } from "coursekit/save_file.ts";
import { type Pair, Panel } from "../../drawing/panel.ts";
import type { Plot } from "./shapes.ts";

const HEIGHT = 240, EXTRA_LEFT = 14;
const LONGEST_LABELS = [44, 32]; // characters, across and upright
const MANY_DOTS = 60;
const SAVED_SCALE = 4, SAVED_MARGIN = 12;
const SAVED_STYLES = [
  "fill",
  "font-family",
  "font-size",
  "opacity",
  "stroke",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-width",
  "text-anchor",
];

/** Short enough for a phone: 250k, 1985, 0.25 or 2e−5. */
function tickText(value: number): string {
  const digits = 8;
  const rounded = Number(value.toPrecision(digits)), size = Math.abs(rounded);
  let text = String(rounded);
  if (size >= 1e12 || (size > 0 && size < 1e-3)) text = rounded.toExponential().replace("+", "");
  else if (size >= 1e9) text = `${Number((rounded / 1e9).toPrecision(digits))}bn`;
  else if (size >= 1e6) text = `${Number((rounded / 1e6).toPrecision(digits))}M`;
  else if (size >= 1e4) text = `${Number((rounded / 1e3).toPrecision(digits))}k`;
  return text.replaceAll("-", "−");
}

function rangeOf(values: number[]): Pair {
  const low = Math.min(...values), high = Math.max(...values);
  const margin = 0.04 * (high - low || Math.abs(high) || 1);
  return [low - margin, high + margin];
}

/** The heights of a few round numbers on a log scale. d3 gives no text to the ticks that would crowd the rest. */
function logTicks(limits: Pair): number[] {
  const scale = scaleLog().domain(limits.map((power) => 10 ** power));
  return scale.ticks(5).filter(scale.tickFormat(5)).map(Math.log10);
}

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

function drawMarks(holder: HTMLElement, plot: Plot): SVGSVGElement {
  const { dots = [], line = [], guide = [], best = [] } = plot, every = [...dots, ...line, ...guide];
  const canvas = select(holder).append("svg").attr("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  const limits = { x: rangeOf(every.map(([x]) => x)), y: rangeOf(every.map(([, y]) => y)) };
  const labels = plot.labels.map((label, axis) => shortened(label, LONGEST_LABELS[axis]));
  const panel = new Panel({ canvases: [canvas], height: HEIGHT }, 0, limits, labels, {
    xTicks: (tick) => dots.length || Number.isInteger(tick) ? tickText(tick) : "", // epochs and K are whole
    xTickCount: limits.x[1] - limits.x[0] < Math.abs(limits.x[1]) / 200 ? 2 : 5, // close values need many digits
    yTicks: (tick) => tickText(plot.isLog ? 10 ** tick : tick),
    yTickPlaces: plot.isLog ? logTicks(limits.y) : 5,
    extraLeft: EXTRA_LEFT,
  });
  panel.dots(dots.length > MANY_DOTS ? "data small faint" : "data", dots);
  if (guide.length) panel.curves("gaps dashed", [guide]);
  if (line.length) panel.curves("fit", [line]);
  panel.dots("misses huge", best);
  return canvas.node()!;
}

/** A saved picture has no stylesheet, so each part takes its styles with it. It is always dark on white. */
async function asPicture(svg: SVGSVGElement): Promise<Blob> {
  const copy = svg.cloneNode(true) as SVGSVGElement, copies = copy.querySelectorAll<SVGElement>("*");
  svg.querySelectorAll("*").forEach((part, place) => {
    const styles = getComputedStyle(part);
    for (const name of SAVED_STYLES) copies[place].style.setProperty(name, styles.getPropertyValue(name));
  });
  const width = WIDTH + 2 * SAVED_MARGIN, height = HEIGHT + 2 * SAVED_MARGIN;
  const size = { width: String(width * SAVED_SCALE), height: String(height * SAVED_SCALE) };
  select(copy).attr("viewBox", `${-SAVED_MARGIN} ${-SAVED_MARGIN} ${width} ${height}`)
    .attr("width", size.width).attr("height", size.height);
  const text = new XMLSerializer().serializeToString(copy);
  const image = element("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = element("canvas", size), pen = canvas.getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  return new Promise((done) => canvas.toBlob((picture) => done(picture!)));
}

export function drawPlot(plot: Plot): HTMLElement {
  const title = `${plot.labels[1]} against ${plot.labels[0]}`;
  const holder = element("div", { class: "panels plot", role: "img", "aria-label": title });
  const svg = drawMarks(holder, plot);
  const save = button("Save plot", async () => saveFile(`${plot.name}.png`, await asPicture(svg)));
  save.setAttribute("aria-label", `Save plot of ${title}`);
  const stage = element("div", { class: "stage", style: `aspect-ratio: ${WIDTH} / ${HEIGHT}` }, holder);
  return element("figure", {}, stage, element("figcaption", { class: "row" }, element("span", {}, plot.caption), save));
}
