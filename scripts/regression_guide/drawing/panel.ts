/** One set of axes in a figure, and the marks that can be drawn on it. */
import { axisBottom, axisLeft } from "d3-axis";
import { drag } from "d3-drag";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type Selection } from "d3-selection";
import { type Canvas, WIDTH } from "coursekit/figures/stage.ts";
import { at, type Line } from "./arithmetic.ts";

export type Pair = [number, number];
export type Limits = { x: Pair; y: Pair };
type Group = Selection<SVGGElement, unknown, null, undefined>;
type Scale = ScaleLinear<number, number>;

const LEFT = 46, RIGHT = 12, TOP = 10, BOTTOM = 38;
const FAR = 1e5; // pixels; a diverging path goes further than a browser can draw
const KEYS: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const pairs = (x: number[], y: number[]) => x.map((value, i): Pair => [value, y[i]]);
const within = ([low, high]: number[], value: number) => Math.min(high, Math.max(low, value));

export class Panel {
  readonly x: Scale;
  readonly y: Scale;
  private marks: Canvas;
  private handles: Group;

  /** `yLabels` renames the vertical ticks, for a log scale. */
  constructor(
    canvas: Canvas,
    [top, bottom]: Pair,
    limits: Limits,
    labels: string[],
    yLabels?: (tick: number) => string,
  ) {
    const width = WIDTH - LEFT - RIGHT, height = bottom - top - TOP - BOTTOM;
    this.x = scaleLinear(limits.x, [0, width]);
    this.y = scaleLinear(limits.y, [height, 0]);
    const frame = canvas.append("g").attr("transform", `translate(${LEFT},${top + TOP})`);
    const axes = frame.append("g").attr("class", "axes").attr("aria-hidden", "true");
    const upright = axisLeft<number>(this.y).ticks(yLabels ? 3 : 4).tickSizeOuter(0);
    axes.append("g").attr("transform", `translate(0,${height})`).call(axisBottom(this.x).ticks(5).tickSizeOuter(0));
    axes.append("g").call(yLabels ? upright.tickFormat(yLabels) : upright);
    axes.append("text").attr("x", width / 2).attr("y", height + 32).text(labels[0]);
    axes.append("text").attr("transform", `translate(-35,${height / 2}) rotate(-90)`).text(labels[1]);
    // An inner svg clips what strays outside the axes.
    this.marks = frame.append("svg").attr("width", width).attr("height", height).attr("aria-hidden", "true");
    this.handles = frame.append("g");
  }

  private pixels([x, y]: Pair): Pair {
    return [within([-FAR, FAR], this.x(x)), within([-FAR, FAR], this.y(y))];
  }

  /** Marks of one class share a path, which is replaced on each call. Classes stack in order of first use. */
  private draw(className: string, outline: string): void {
    const path = this.marks.select(`[class="${className}"]`);
    path.empty() ? this.marks.append("path").attr("class", className).attr("d", outline) : path.attr("d", outline);
  }

  curves(className: string, curves: Pair[][]): void {
    this.draw(className, curves.map((points) => `M${points.map((point) => this.pixels(point)).join("L")}`).join(""));
  }

  lines(className: string, lines: Line[]): void {
    this.curves(className, lines.map((line) => this.x.domain().map((x) => [x, at(line, x)])));
  }

  /** A dot is a stroke of no length with round ends. */
  dots(className: string, points: Pair[]): void {
    this.draw(className, points.map((point) => `M${this.pixels(point)}h0`).join(""));
  }

  /** The square on the vertical gap from each point to a line. */
  squares(points: Pair[], line: Line): void {
    const outlines = points.map(([x, y]) => {
      const side = this.y(y) - this.y(at(line, x));
      return `M${this.pixels([x, at(line, x)])}v${side}h${side}v${-side}z`;
    });
    this.draw("squares", outlines.join(""));
  }

  /** Something to move by mouse, touch or arrow keys, in steps. Gives the function that places it. */
  handle(name: string, className: string, step: Pair, moved: (to: Pair) => void): (to: Pair) => void {
    let place: Pair = [0, 0];
    const snap = (value: number, size: number) => size ? Number((Math.round(value / size) * size).toFixed(6)) : value;
    const move = (x: number, y: number) =>
      moved([within(this.x.domain(), snap(x, step[0])), within(this.y.domain(), snap(y, step[1]))]);
    const handle = this.handles.append("g").attr("class", `handle ${className}`).attr("tabindex", 0)
      .attr("role", "application").attr("aria-roledescription", "movable point");
    handle.append("circle").attr("r", 22).attr("class", "reach");
    handle.append("circle").attr("r", 7);
    handle.call(
      drag<SVGGElement, unknown>().touchable(true)
        .subject(() => ({ x: this.x(place[0]), y: this.y(place[1]) }))
        .on("drag", (event) => move(this.x.invert(event.x), this.y.invert(event.y))),
    );
    handle.on("keydown", (event: KeyboardEvent) => {
      const way = KEYS[event.key], stride = event.shiftKey ? 5 : 1;
      if (!way) return;
      event.preventDefault();
      move(place[0] + way[0] * step[0] * stride, place[1] + way[1] * step[1] * stride);
    });
    return (to) => {
      place = [within(this.x.domain(), to[0]), within(this.y.domain(), to[1])];
      handle.attr("transform", `translate(${this.pixels(place)})`)
        .attr("aria-label", `${name}, at ${to.map((value) => value.toFixed(2)).join(", ")}. Use the arrow keys.`);
    };
  }
}
