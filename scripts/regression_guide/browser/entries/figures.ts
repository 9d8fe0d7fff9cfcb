/** Brings each figure to life from the data that its drawing's `live()` gave. */
import { descent } from "../figures/descent.ts";
import { interaction } from "../figures/interaction.ts";
import { judging } from "../figures/judging.ts";
import { leastSquares } from "../figures/least_squares.ts";
import { residualDial } from "../figures/residuals.ts";
import { type Described, Stage } from "../figures/stage.ts";
import { wobble } from "../figures/wobble.ts";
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
