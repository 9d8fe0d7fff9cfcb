/** Brings each figure to life from the data that its drawing's `live()` gave. */
import { descent } from "../../../regression_guide/figures/descent_valley.ts";
import { interaction } from "../../../regression_guide/figures/fanning_lines.ts";
import { judging } from "../../../regression_guide/figures/movable_points.ts";
import { leastSquares } from "../../../regression_guide/figures/residual_squares.ts";
import { residualDial } from "../../../regression_guide/figures/residual_dial.ts";
import { type Described, Stage } from "../figures/stage.ts";
import { wobble } from "../../../regression_guide/figures/wobble.ts";
import { loadData } from "../load.ts";

const FIGURES: Record<string, (stage: Stage, data: never) => void> = {
  "residual-squares": leastSquares,
  "descent-valley": descent,
  "movable-points": judging,
  "fanning-lines": interaction,
  "residual-dial": residualDial,
  wobble,
};

for (const figure of document.querySelectorAll<HTMLElement>("[data-figure]")) {
  const name = figure.dataset.figure!;
  loadData<Described>(name).then((data) => {
    FIGURES[name](new Stage(figure, data), data as never);
    figure.classList.add("ready");
  });
}
