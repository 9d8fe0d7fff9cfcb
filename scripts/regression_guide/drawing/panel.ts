/** One set of axes in a figure, and the marks that can be drawn on it. */
import { axisBottom, axisLeft } from "d3-axis";
import { drag } from "d3-drag";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type Selection } from "d3-selection";
import { type Canvas, type Stage, WIDTH } from "coursekit/figures/stage.ts";
import { at, type Line } from "./arithmetic.ts";

export type Pair = [number, number];
export type Limits = { x: Pair; y: Pair };
type Group = Selection<SVGGElement, unknown, null, undefined>;
type Move = (to: Pair) => void;
type Scale = ScaleLinear<number, number>;
type TickText = (tick: number) => string;

export interface AxisStyle {
  xTicks?: TickText;
  xTickCount?: number;
  yTicks?: TickText; // such as for a log scale
  yTickPlaces?: number | number[]; // about how many, or just where
  extraLeft?: number; // pixels, for long ticks
}

const MARGINS = [46, 12, 10, 38]; // left, right, top and bottom
const FAR = 1e5; // pixels; a diverging path goes further than a browser can draw
const KEYS: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const pairs = (x: number[], y: number[]) => x.map((value, i): Pair => [value, y[i]]);
export const within = ([low, high]: number[], value: number) => Math.min(high, Math.max(low, value));

export class Panel {
  readonly x: Scale;
  readonly y: Scale;
  private axes?: { across: Group; upright: Group };
  private marks: Canvas;
  private handles: Group;

  /** With no labels it has no axes. */
  constructor(
    stage: Pick<Stage, "canvases" | "height">,
    place: number,
    limits: Limits,
    labels: string[],
    private style: AxisStyle = {},
  ) {
    const [usualLeft, right, top, bottom] = labels.length ? MARGINS : [0, 0, 0, 0];
    const left = usualLeft + (style.extraLeft ?? 0);
    const width = WIDTH - left - right, height = stage.height - top - bottom;
    this.x = scaleLinear([0, width]);
    this.y = scaleLinear([height, 0]);
    const frame = stage.canvases[place].append("g").attr("transform", `translate(${left},${top})`);
    if (labels.length) {
      const axes = frame.append("g").attr("class", "axes").attr("aria-hidden", "true");
      this.axes = { across: axes.append("g").attr("transform", `translate(0,${height})`), upright: axes.append("g") };
      axes.append("text").attr("x", width / 2).attr("y", height + 32).text(labels[0]);
      axes.append("text").attr("transform", `translate(${11 - left},${height / 2}) rotate(-90)`).text(labels[1]);
    }
    // An inner svg clips what strays outside the axes.
    this.marks = frame.append("svg").attr("width", width).attr("height", height).attr("aria-hidden", "true");
    this.handles = frame.append("g");
    this.rescale(limits);
  }

  /** Draw the marks again afterwards. */
  rescale(limits: Limits): void {
    this.x.domain(limits.x);
    this.y.domain(limits.y);
    const { xTicks, xTickCount = 5, yTicks, yTickPlaces = 4 } = this.style;
    const across = axisBottom<number>(this.x).ticks(xTickCount).tickSizeOuter(0);
    const upright = axisLeft<number>(this.y).tickSizeOuter(0);
    if (Array.isArray(yTickPlaces)) upright.tickValues(yTickPlaces);
    else upright.ticks(yTickPlaces);
    this.axes?.across.call(xTicks ? across.tickFormat(xTicks) : across);
    this.axes?.upright.call(yTicks ? upright.tickFormat(yTicks) : upright);
  }

  /** Stretches the limits, if it must, until every point is well inside them. */
  cover(limits: Limits, points: Pair[]): void {
    const stretched = ([low, high]: Pair, values: number[]): Pair => {
      const margin = 0.04 * (Math.max(high, ...values) - Math.min(low, ...values));
      return [Math.min(low, Math.min(...values) - margin), Math.max(high, Math.max(...values) + margin)];
    };
    this.rescale({ x: stretched(limits.x, points.map(([x]) => x)), y: stretched(limits.y, points.map(([, y]) => y)) });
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

  words(labels: [string, Pair][]): void {
    this.marks.selectAll("text").data(labels).join("text").attr("class", "words").text(([text]) => text)
      .attr("transform", ([, place]) => `translate(${this.pixels(place)})`);
  }

  /** The square on the vertical gap from each point to a line. */
  squares(points: Pair[], line: Line): void {
    const outlines = points.map(([x, y]) => {
      const side = this.y(y) - this.y(at(line, x));
      return `M${this.pixels([x, at(line, x)])}v${side}h${side}v${-side}z`;
    });
    this.draw("squares", outlines.join(""));
  }

  /**
   * Something to move by mouse, touch or arrow keys, in steps. Gives the function that places it.
   * `pressed` takes over the keys, and is told how many steps each way.
   */
  handle(name: string, className: string, step: Pair, moved: Move, pressed?: Move): Move {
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
      if (pressed) return pressed([way[0] * stride, way[1] * stride]);
      move(place[0] + way[0] * step[0] * stride, place[1] + way[1] * step[1] * stride);
    });
    return (to) => {
      place = [within(this.x.domain(), to[0]), within(this.y.domain(), to[1])];
      handle.attr("transform", `translate(${this.pixels(place)})`)
        .attr("aria-label", `${name}, at ${to.map((value) => value.toFixed(2)).join(", ")}. Use the arrow keys.`);
    };
  }
}
