import { at, type Line, rss } from "../drawing/arithmetic.ts";
import { type Limits, type Pair, pairs, Panel } from "../drawing/panel.ts";
import { equation } from "../drawing/equation.ts";
import { fixed, type Stage } from "coursekit/figures/stage.ts";

interface Data {
  x: number[];
  y: number[];
  guess: Line;
  best: Line;
  plot: Limits;
  map: Limits;
  rings: Pair[][];
}

const FAR_HANDLE = 6; // the x at which the line is tilted

export default function leastSquares(stage: Stage, { x, y, guess, best, ...data }: Data): void {
  const split = stage.height * 0.58, points = pairs(x, y);
  const plot = new Panel(stage.canvas, [0, split], data.plot, ["x", "y"]);
  const map = new Panel(stage.canvas, [split, stage.height], data.map, ["intercept", "slope"]);
  map.curves("guide", data.rings);
  map.dots("target", [[best.intercept, best.slope]]);
  let line = guess;
  const through = (near: number, far: number) => show({ intercept: near, slope: (far - near) / FAR_HANDLE });
  const near = plot.handle(
    "Left end of the line",
    "grip",
    [0, 0.1],
    ([, height]) => through(height, at(line, FAR_HANDLE)),
  );
  const far = plot.handle("Right end of the line", "grip", [0, 0.1], ([, height]) => through(line.intercept, height));
  const dot = map.handle(
    "Intercept and slope",
    "grip",
    [0.1, 0.02],
    ([intercept, slope]) => show({ intercept, slope }),
  );

  function show(next: Line): void {
    line = next;
    plot.squares(points, line);
    plot.lines("fit", [line]);
    plot.dots("data", points);
    near([0, line.intercept]);
    far([FAR_HANDLE, at(line, FAR_HANDLE)]);
    dot([line.intercept, line.slope]);
    const score = rss(line, x, y), isBest = score - rss(best, x, y) < 1e-9;
    stage.say(
      `${equation(line)} has RSS ${fixed(score)}.\n${isBest ? "This is the best line." : "Can you get it lower?"}`,
    );
  }

  stage.on({ best: () => show(best), reset: () => show(guess) });
  show(guess);
}
