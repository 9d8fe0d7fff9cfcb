/** A question's wording and its answer boxes. */
import { element } from "../element.ts";
import { address } from "../load.ts";
import { type Chunk, type Field, type Question, written } from "./bank.ts";
import type { Mark } from "./marking.ts";

function control(chunk: Chunk, field: Field, typed: string): HTMLElement {
  const label = written(chunk, field.label), name = field.name;
  if (!("options" in field)) {
    // The full keyboard: a phone's number pad has no minus sign and no slash.
    const typing = {
      type: "text",
      inputmode: "text",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    };
    return element(
      "label",
      { class: "answer" },
      element("span", {}, label),
      element("input", { name, value: typed, ...typing }),
    );
  }
  const options = field.options.map((option, n) => {
    const radio = element("input", { type: "radio", name, value: `${n}` });
    radio.checked = typed === `${n}`;
    return element("label", {}, radio, element("span", {}, written(chunk, option)));
  });
  return element("fieldset", { "data-name": name }, element("legend", {}, label), ...options);
}

export function questionForm(chunk: Chunk, question: Question, typed: Record<string, string>): HTMLFormElement {
  const glyphs = element("div");
  glyphs.innerHTML = chunk.glyphs;
  const form = element("form", {}, glyphs, element("div", { class: "prompt" }, written(chunk, question.prompt)));
  if (question.plot) {
    const { file, alt } = question.plot;
    form.append(
      element("figure", {}, element("img", { class: "plot", src: address(file), alt, width: "331", height: "209" })),
    );
  }
  form.append(...question.fields.map((field) => control(chunk, field, typed[field.name] ?? "")));
  if (question.fields.some((field) => "answer" in field)) {
    form.append(
      element(
        "p",
        { class: "precision" },
        `Give exact answers, or round to ${question.places} decimal places. Fractions are fine.`,
      ),
    );
  }
  return form;
}

export function typedIn(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(new FormData(form)) as Record<string, string>;
}

export function showVerdicts(form: HTMLFormElement, fields: Field[], marks: Mark[]): void {
  fields.forEach(({ name }, n) => {
    for (const part of form.querySelectorAll<HTMLElement>(`[name="${name}"], [data-name="${name}"]`)) {
      part.dataset.verdict = marks[n].verdict;
      if (part.matches("[type=text]")) part.ariaInvalid = `${marks[n].verdict !== "right"}`;
    }
  });
}
