import type { Line } from "../drawing/arithmetic.ts";
import { type Limits, Panel } from "../drawing/panel.ts";
import { fixed, type Stage } from "coursekit/figures/stage.ts";

export default function interaction(
  stage: Stage,
  data: { lines: Record<number, Line>; marked: number[]; labels: string[]; plot: Limits },
): void {
  const plot = new Panel(stage.canvas, [0, stage.height], data.plot, data.labels);
  plot.lines("guide dashed", data.marked.map((radio) => data.lines[radio]));

  function show(): void {
    const radio = stage.value("radio"), line = data.lines[radio];
    plot.lines("fit", [line]);
    stage.say(
      `With radio at ${radio}, TV's slope is ${fixed(line.slope, 3)}.\nDashed lines: radio at ${
        data.marked.join(", ")
      }.`,
    );
  }

  stage.on({ radio: show });
  show();
}
