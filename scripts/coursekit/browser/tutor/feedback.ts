/** The words that follow marking. */
import { element } from "../element.ts";
import { address } from "../load.ts";
import type { Attempt } from "../progress/format.ts";
import { summary } from "./adapt.ts";
import { type Chunk, type Field, type Question, written } from "./bank.ts";
import { isCredited, type Mark, shownAnswer } from "./marking.ts";
import { TITLES } from "./topics.ts";

const OPENING = {
  right: "Right.",
  wrong: "Not quite.",
  "follow-through": "Right method: this follows from what you gave above.",
  unreadable: "",
};

function remark(chunk: Chunk, field: Field, mark: Mark, places: number, reveal: boolean): HTMLElement {
  const item = element("li", { class: mark.verdict }, element("b", {}, written(chunk, field.label)), element("br"));
  item.append([mark.mistake ? "" : OPENING[mark.verdict], mark.note].filter(Boolean).join(" "));
  if (mark.mistake) {
    const { name, advice, link } = chunk.mistakes[mark.mistake];
    item.append(
      " ",
      element("b", {}, `${name}.`),
      ` ${advice} `,
      element("a", { href: address(link) }, "See the guide"),
      ".",
    );
  }
  if (reveal && mark.verdict !== "right") {
    const answer = "options" in field
      ? [": ", written(chunk, field.options[field.mistakes.indexOf("")])]
      : [` ${shownAnswer(field, places)}.`];
    item.append(element("br"), "The answer is", ...answer);
  }
  return item;
}

export function feedback(chunk: Chunk, question: Question, marks: Mark[]): Node[] {
  const unread = marks.some((mark) => mark.verdict === "unreadable");
  if (marks.every((mark) => mark.verdict === "right")) return [element("p", { class: "headline right" }, "Correct.")];
  const headline = unread
    ? "Not marked yet. This does not count as an attempt."
    : isCredited(marks)
    ? "Correct, but you rounded early. Keep the extra digits until the end."
    : "Not quite. Here is what happened.";
  const remarks = question.fields.map((field, n) => remark(chunk, field, marks[n], question.places, !unread));
  return [element("p", { class: "headline" }, headline), element("ul", {}, ...remarks)];
}

export function levelNote(topic: string, before: number, after: number): string {
  if (after > before) return `Level up: ${TITLES.get(topic)} moves to level ${after}.`;
  return after < before ? `${TITLES.get(topic)} goes back to level ${after} for now, to firm it up.` : "";
}

export function roundSummary(round: Attempt[]): HTMLElement {
  const { right, strong, weak, mistakes } = summary(round);
  const titles = (topics: string[]) => topics.map((topic) => TITLES.get(topic)).join(", ");
  const row = (label: string, text: string) => element("p", {}, element("b", {}, `${label}: `), `${text}.`);
  return element(
    "div",
    { class: "summary" },
    element("h3", {}, `Summary: ${right} of your last ${round.length} right`),
    row(
      "Strengths",
      titles(strong) ||
        (right
          ? "some right answers, so the method is coming"
          : "none yet, so take the working slowly and use the hints"),
    ),
    row("Practise next", titles(weak) || "harder questions, which are on their way"),
    ...(mistakes.length ? [row("Watch for", mistakes.join("; "))] : []),
  );
}
