/** One question on screen: answering, hints, marking and the working. */
import { button, element } from "../element.ts";
import { TOP_LEVEL } from "./adapt.ts";
import { type Chunk, questionAt, written } from "./bank.ts";
import { feedback } from "./feedback.ts";
import { questionForm, showVerdicts, typedIn } from "./form.ts";
import { isCredited, markAll } from "./marking.ts";
import type { Current } from "./sitting.ts";
import { TITLES } from "./topics.ts";

export interface Tutor {
  status: HTMLElement;
  changed(): void;
  /** Records the attempt and sets `current.finished`. */
  finish(right: boolean, mistakes: string[]): void;
  /** What follows the feedback: a change of level, or a summary. */
  news(): Node[];
  similar(): void;
  next(): void;
}

export function card(
  chunk: Chunk,
  current: Current,
  tutor: Tutor,
): { parts: Node[]; below: HTMLElement; heading: HTMLElement } {
  const { topic, level, seed } = current.place, question = questionAt(chunk, seed);
  const heading = element(
    "h2",
    { tabindex: "-1" },
    `${TITLES.get(topic)} `,
    element("small", {}, `Level ${level} of ${TOP_LEVEL}`),
  );
  const form = questionForm(chunk, question, current.typed);
  const hints = element("div", { class: "hints", "aria-live": "polite" }), below = element("div");
  const hint = button("Hint", () => {
    current.hints += 1;
    current.helped = true;
    update();
    if (hint.hidden) giveUp.focus();
  });
  const giveUp = button("Show working", () => {
    current.checked = undefined;
    tutor.finish(false, []);
    update(true);
  });
  form.append(
    hints,
    element("p", { class: "buttons" }, element("button", { class: "primary" }, "Check"), hint, giveUp),
  );

  form.addEventListener("input", (event) => {
    current.typed = typedIn(form);
    const edited = event.target as HTMLElement;
    for (const part of [edited, edited.closest("fieldset")]) part?.removeAttribute("data-verdict");
    tutor.changed();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const marks = markAll(question, current.checked = current.typed = typedIn(form));
    const unread = marks.findIndex((mark) => mark.verdict === "unreadable");
    if (unread >= 0) current.helped ||= marks.some((mark) => mark.verdict === "wrong"); // they have now been told
    else if (!current.finished) {
      tutor.finish(
        isCredited(marks),
        marks.flatMap(({ mistake }) => mistake ? chunk.mistakes[mistake].name : []),
      );
    }
    update(unread < 0);
    if (unread >= 0) {
      form.querySelector<HTMLElement>(`[name="${question.fields[unread].name}"]`)!.focus();
      tutor.status.scrollIntoView({ block: "nearest" });
    }
  });

  function afterwards(right: boolean): Node[] {
    const steps = question.working.map((step) => element("li", {}, written(chunk, step)));
    const onward = [button("Next question", tutor.next, right ? "primary" : "")];
    if (!right) onward.unshift(button("Try a similar question", tutor.similar, "primary"));
    return [
      element("div", { class: "working" }, element("h3", {}, "The working"), element("ol", {}, ...steps)),
      element("p", { class: "buttons" }, ...onward),
    ];
  }

  function update(focusFeedback = false): void {
    const { checked, finished } = current, marks = checked && markAll(question, checked);
    for (const text of question.hints.slice(hints.children.length, current.hints)) {
      hints.append(element("p", {}, element("b", {}, "Hint: "), written(chunk, text)));
    }
    hint.hidden = Boolean(finished) || current.hints >= question.hints.length;
    giveUp.hidden = Boolean(finished);
    if (marks) showVerdicts(form, question.fields, marks);
    const gaveUp = finished
      ? [element("p", { class: "headline" }, "Here is how to do it. Then try a similar one.")]
      : [];
    tutor.status.replaceChildren(
      ...(marks ? feedback(chunk, question, marks) : gaveUp),
      ...(finished ? tutor.news() : []),
    );
    below.replaceChildren(...(finished ? afterwards(finished.right) : []));
    tutor.changed();
    if (focusFeedback) {
      tutor.status.focus({ preventScroll: true });
      tutor.status.scrollIntoView({ block: "center" });
    }
  }

  update();
  return { parts: [heading, form], below, heading };
}
