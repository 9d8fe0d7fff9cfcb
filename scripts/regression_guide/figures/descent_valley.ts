import { descentStep, type Line, rss } from "../drawing/arithmetic.ts";
import { type Limits, type Pair, Panel } from "../drawing/panel.ts";
import { fixed, isStill, type Stage } from "coursekit/figures/stage.ts";

interface Version {
  x: number[];
  best: Pair;
  limit: number;
  rings: Pair[][];
}

interface Data {
  y: number[];
  raw: Version;
  scaled: Version;
  start: Pair;
  map: Limits;
  loss: Limits;
}

const STARTS = 10, BLOWN_UP = 1e6, PAUSE = 110;
const lineAt = ([intercept, slope]: Pair): Line => ({ intercept, slope });
const placeOf = ({ intercept, slope }: Line): Pair => [intercept, slope];

export default function descent(stage: Stage, data: Data): void {
  const split = stage.height * 0.64, lastStep = data.loss.x[1];
  const map = new Panel(stage.canvas, [0, split], data.map, ["intercept", "slope"]);
  const logLimits: Limits = { x: data.loss.x, y: data.loss.y.map(Math.log10) as Pair };
  const loss = new Panel(stage.canvas, [split, stage.height], logLimits, ["step", "RSS"], (tick) => `${10 ** tick}`);
  const play = stage.control<HTMLElement>("play");
  let starts = [data.start], steps = lastStep, timer: ReturnType<typeof setInterval> | undefined;
  const handle = map.handle("Start", "grip", [0.2, 0.2], (to) => restart([to], steps));

  const version = () => stage.control("scaled").checked ? data.scaled : data.raw;
  const score = (line: Line) => rss(line, version().x, data.y);

  function pathFrom(start: Pair, rate: number): Line[] {
    const path = [lineAt(start)];
    while (path.length <= steps && score(path.at(-1)!) < BLOWN_UP) {
      path.push(descentStep(path.at(-1)!, version().x, data.y, rate));
    }
    return path;
  }

  function fate(rate: number, paths: Line[][]): string {
    const { limit, best } = version(), share = rate / limit;
    if (paths.every((path) => score(path.at(-1)!) - score(lineAt(best)) < 1e-4)) {
      return paths.length > 1 ? "All have landed together." : "It has landed.";
    }
    if (Math.abs(share - 1) < 1e-9) return "It bounces for ever.";
    return share > 1
      ? "It diverges."
      : share > 0.7
      ? "It zigzags in."
      : Math.abs(share - 0.5) < 1e-9
      ? "It will land in one step."
      : "It crawls in.";
  }

  function show(): void {
    const { rings, best, limit } = version(), rate = stage.value("rate");
    const paths = starts.map((start) => pathFrom(start, rate)), end = paths[0].at(-1)!;
    map.curves("guide", rings);
    map.dots("target", [best]);
    map.curves("trail", paths.map((path) => path.map(placeOf)));
    map.dots("steps", paths.flat().map(placeOf));
    loss.lines("guide dashed", [{ intercept: Math.log10(score(lineAt(best))), slope: 0 }]);
    loss.curves("trail", paths.map((path) => path.map((line, step) => [step, Math.log10(score(line))])));
    handle(starts[0]);
    const where = `Step ${paths[0].length - 1}: β = (${fixed(end.intercept)}, ${fixed(end.slope)}), RSS ${
      score(end) < BLOWN_UP ? fixed(score(end)) : "huge"
    }.`;
    stage.say(`${where}\n${fate(rate, paths)} Safe: η < ${Number(limit.toPrecision(3))}.`, !timer);
  }

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
    play.textContent = "Play";
  }

  function restart(from: Pair[], count: number): void {
    pause();
    [starts, steps] = [from, count];
    show();
  }

  function run(): void {
    if (isStill()) return restart(starts, lastStep);
    restart(starts, steps % lastStep);
    play.textContent = "Pause";
    timer = setInterval(() => {
      if (++steps === lastStep) pause();
      show();
    }, PAUSE);
  }

  const anywhere = ([low, high]: Pair) => low + Math.random() * (high - low);
  stage.on({
    rate: show,
    scaled: show,
    step: () => restart(starts, steps % lastStep + 1),
    play: () => timer ? restart(starts, steps) : run(),
    scatter() {
      restart(Array.from({ length: STARTS }, () => [anywhere(data.map.x), anywhere(data.map.y)]), 0);
      run();
    },
    reset: () => restart([data.start], 0),
  });
  show();
}
