/** Draws how the file was read, with a control for each decision. */
import { button, element } from "coursekit/element.ts";
import { buttons, dropDown, entry, fold, keyed, sentences } from "./controls.ts";
import type { Actions, Choice, Column, LeftOut, Menu, Reading } from "./shapes.ts";

const MOST_COLUMNS_UNFOLDED = 15;

function menuFor(menu: Menu, about: string, actions: Actions): HTMLElement {
  const key = `${about}${menu.title}`, labels = menu.answers.map(({ label }) => label);
  return dropDown(key, menu.title, labels, menu.chosen, (place) => {
    actions.choose(key, { label: `${key}: ${labels[place]}`, choices: menu.answers[place].choices });
  });
}

function targetMenu({ columns, target }: Reading, actions: Actions): HTMLElement {
  const names = ["", ...columns.map(({ name }) => name)];
  const labels = columns.map(({ name, holdsNumbers }) => holdsNumbers ? name : `${name} (labels)`);
  const picked = (place: number) => actions.setTarget(names[place]);
  return dropDown("target", "Column to predict (the target)", ["Choose…", ...labels], names.indexOf(target), picked);
}

function questions(reading: Reading, actions: Actions): HTMLElement[] {
  return reading.questions.map(({ text, answers }) => {
    const pressed = (place: number) => {
      actions.choose(text, { label: `${text} ${answers[place].label}`, choices: answers[place].choices });
    };
    const asked = element("p", {}, element("strong", {}, "Question. "), text);
    return element("div", { class: "question" }, asked, buttons(answers.map(({ label }) => label), pressed));
  });
}

function inputBox({ name, isInput }: Column, reading: Reading, actions: Actions): HTMLElement {
  const key = `use ${name}`, box = keyed(key, element("input", { type: "checkbox" }));
  box.setAttribute("aria-label", `Use ${name} as an input`);
  box.checked = isInput;
  box.disabled = !reading.target || name === reading.target;
  box.addEventListener("change", () => {
    const label = box.checked ? `Use ${name}` : `Leave out ${name}`;
    actions.choose(key, { label, choices: [[box.checked ? "use" : "leave-out", name, ""]] });
  });
  return element("label", { class: "tick" }, box);
}

function columnRow(column: Column, reading: Reading, actions: Actions): HTMLElement {
  const { name } = column;
  const said = [column.about, ...column.notes];
  if (column.whyUnused) said.push(`Left out, because ${column.whyUnused}.`);
  const summary = [
    element("strong", {}, name),
    name === reading.target ? " (the target)" : "",
    element("small", {}, said.join(" ")),
  ];
  const gapEntry = entry('A value that means "no reading"', "Make it a gap", {}, (value) => {
    actions.choose(`${name} gap ${value}`, { label: `${name}: ${value} is a gap`, choices: [["gap", name, value]] });
  });
  const menus = column.menus.map((menu) => menuFor(menu, `${name}: `, actions));
  const details = fold(`column ${name}`, summary, ...menus, gapEntry);
  return element("div", { class: "column" }, inputBox(column, reading, actions), details);
}

function columnsFold(reading: Reading, actions: Actions): HTMLElement {
  const { columns, target } = reading;
  const inputs = columns.filter(({ isInput }) => isInput), unused = columns.length - inputs.length - 1;
  const summary = target ? `Inputs: ${inputs.length} used${unused ? `, ${unused} left out` : ""}` : "Columns";
  const untickAll = button("Untick all", () => {
    const choices = columns.map(({ name }): Choice => ["leave-out", name, ""]); // the target too, in case it is changed
    actions.choose("untick all", { label: "Leave out every input that is not ticked", choices });
  });
  const how = target ? "Tick the inputs. Tap a name to change how it is read." : "Tap a name to change how it is read.";
  const top = element("p", { class: "row" }, element("span", {}, how), target ? keyed("untick all", untickAll) : "");
  const details = fold("columns", [summary], top, ...columns.map((column) => columnRow(column, reading, actions)));
  details.open = columns.length <= MOST_COLUMNS_UNFOLDED;
  return details;
}

function chooseLine(option: "keep-line" | "drop-line", line: number, actions: Actions): void {
  const label = `${option === "keep-line" ? "Keep" : "Leave out"} line ${line}`;
  actions.choose(`line ${line}`, { label, choices: [[option, "", String(line)]] });
}

function leftOutGroup(group: LeftOut, actions: Actions): HTMLElement[] {
  const rows = group.rows.map(({ line, text }) => {
    const keep = button("Keep", () => chooseLine("keep-line", line, actions));
    keep.setAttribute("aria-label", `Keep line ${line}`);
    const said = element("span", {}, `Line ${line}: `, element("samp", {}, text));
    return element("p", { class: "row" }, said, group.canBeKept ? keep : "");
  });
  const more = group.more ? [`There are ${group.more.toLocaleString("en")} more, which the download lists.`] : [];
  return [fold(`rows ${group.title}`, [group.title], ...rows, ...sentences(more))];
}

function rowsFold(reading: Reading, actions: Actions): HTMLElement {
  const digits = { inputmode: "numeric", pattern: "[0-9]{1,9}", title: "The number of a line in the file" };
  const dropEntry = entry("A line of the file", "Leave it out", digits, (line) => {
    chooseLine("drop-line", Number(line), actions);
  });
  const groups = reading.leftOut.flatMap((group) => leftOutGroup(group, actions));
  const how = reading.leftOut.some(({ canBeKept }) => !canBeKept)
    ? ["To bring back a row that has a gap, untick that column or change how it is read."]
    : [];
  return fold("rows", [`Rows: ${reading.rowsUsed}`], ...groups, ...sentences(how), dropEntry);
}

export function drawReading(fileName: string, reading: Reading, actions: Actions): HTMLElement[] {
  const heading = element("h2", {}, fileName, element("small", {}, reading.size));
  const layout = fold("layout", ["Header and separator"], ...reading.layout.map((menu) => menuFor(menu, "", actions)));
  const top = [heading, ...sentences(reading.notes)];
  if (!reading.columns.length) return [...top, ...questions(reading, actions), layout];
  return [
    ...top,
    targetMenu(reading, actions),
    ...questions(reading, actions),
    element("p", { class: "headline" }),
    columnsFold(reading, actions),
    rowsFold(reading, actions),
    layout,
  ];
}
