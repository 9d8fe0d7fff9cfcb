/** Draws the fit, its test, and what a student can take away. */
import { button, element } from "coursekit/element.ts";
import { address } from "coursekit/load.ts";
import { dropDown, fold, keyed, sentences, table } from "./controls.ts";
import { drawPlot } from "./plot.ts";
import type { Actions, Caution, Fit, Takeaway, Trial } from "./shapes.ts";

const MOST_COEFFICIENTS_UNFOLDED = 25, MOST_NOTES_UNFOLDED = 5;

function drawCaution({ text, lesson, remedies, setting }: Caution, actions: Actions): HTMLElement {
  const offers = remedies.map((remedy) => button(remedy.label, () => actions.choose(remedy.label, remedy)));
  if (setting) offers.push(button(setting.label, () => actions.changeSetting(setting.name, setting.value)));
  const link = element("a", { href: address(lesson.address) }, lesson.title);
  const said = element("p", {}, element("strong", {}, "Worth a look. "), text, " Lesson: ", link, ".");
  const box = element("div", { class: "caution" }, said);
  if (offers.length) box.append(element("p", { class: "buttons" }, ...offers));
  return box;
}

function coefficients(key: string, rows: string[][]): HTMLElement {
  const shown = table(key, rows), count = rows.length - 1;
  return count <= MOST_COEFFICIENTS_UNFOLDED ? shown : fold(key, [`All ${count} coefficients`], shown);
}

function notes(texts: string[]): HTMLElement[] {
  if (texts.length <= MOST_NOTES_UNFOLDED) return sentences(texts);
  return [fold("notes", ["Baselines, and what was left out"], ...sentences(texts))];
}

export function drawFit(fit: Fit, against: string, actions: Actions): HTMLElement[] {
  const scores = fit.scores.map(([name, value, meaning]) =>
    element("p", { class: "score" }, element("strong", {}, `${name} = ${value}`), element("small", {}, meaning))
  );
  const names = ["", ...fit.inputs], chosen = Math.max(0, names.indexOf(against));
  const picked = (place: number) => actions.plotAgainst(names[place]);
  const menu = dropDown("against", "Plot the target against", ["The predictions", ...fit.inputs], chosen, picked);
  return [
    element("h2", { id: "the-fit" }, fit.title),
    ...fit.cautions.map((caution) => drawCaution(caution, actions)),
    ...scores,
    coefficients("Coefficients for all rows", fit.coefficients),
    ...notes(fit.notes),
    ...fit.inputs.length > 1 ? [menu] : [],
    element("div", { class: "plots" }, ...fit.plots.map(drawPlot)),
  ];
}

export function drawTrial(trial: Trial, actions: Actions): HTMLElement[] {
  return [
    ...sentences(trial.notes),
    ...trial.cautions.map((caution) => drawCaution(caution, actions)),
    coefficients("Coefficients for the training rows", trial.coefficients),
    ...trial.scores.length ? [element("h3", {}, "Scores on the test rows"), table("Test scores", trial.scores)] : [],
    element("div", { class: "plots" }, ...trial.plots.map(drawPlot)),
  ];
}

/** The page's own script works its Copy button, as for any listing. */
function listing(title: string, summary: string, text: string): HTMLElement {
  const copy = element("button", { type: "button", "data-action": "copy" }, "Copy");
  const shown = fold(title, [summary], element("pre", { tabindex: "0" }, element("code", {}, text)));
  shown.className = "fold";
  const bar = element("div", { class: "bar" }, element("span", {}, title), copy);
  return element("div", { class: "listing long", role: "group", "aria-label": title }, bar, shown);
}

export function drawTakeaway({ text, script }: Takeaway, actions: Actions): HTMLElement[] {
  const parts = [element("h2", {}, "Take it away"), listing("The results", "Show them as text", text)];
  if (!script) return parts;
  const download = keyed("zip", button("Download the table and script", actions.downloadZip, "primary"));
  const about = "The download is a zip of the clean table, the script and the results. Unzip it, and run " +
    "python lab_script.py in that folder to get the same numbers. It needs only numpy.";
  return [...parts, listing("lab_script.py", "Show the code", script), element("p", {}, download), ...sentences([about])];
}
