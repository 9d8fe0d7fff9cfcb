/** The practice page: chooses each question, and records how it went. */
import { button, element } from "../element.ts";
import { merged } from "../progress/format.ts";
import { Store } from "../progress/store.ts";
import { nextTopic, ROUND, standing } from "../tutor/adapt.ts";
import { loadChunk, type Place, similarSeed } from "../tutor/bank.ts";
import { card } from "../tutor/card.ts";
import { levelNote, roundSummary } from "../tutor/feedback.ts";
import { panel } from "../tutor/panel.ts";
import { type Current, requested, restored, save, type Sitting } from "../tutor/sitting.ts";
import { topicMenu, TOPICS } from "../tutor/topics.ts";

const part = <T extends HTMLElement>(selector: string) => document.querySelector<T>(`.tutor ${selector}`)!;
const levelMenu = part<HTMLSelectElement>("select[name=level]"), status = part("[role=status]");
const asking = part(".question"), after = part(".after"), notice = part(".notice");

const store = new Store(showProgress);
const showPanel = panel(document.querySelector(".progress")!, store);
const { wanted, problems } = requested(location.search);
const sitting: Sitting = restored() ?? { only: wanted.topic ?? "", attempts: [] };
if (problems.length) problems.push("Here is another question instead, or choose a topic below.");

function showProgress(): void {
  showPanel();
  notice.textContent = [...problems, store.problem].join(" ").trim();
}

function choose(fixed: Partial<Place> = {}): Current {
  const { attempts } = store.progress;
  const topic = fixed.topic ?? (sitting.only || nextTopic(attempts, TOPICS, sitting.current?.place.topic ?? ""));
  const place = { topic, level: standing(attempts, topic).level, seed: Math.floor(Math.random() * 100_000), ...fixed };
  return { place, typed: {}, hints: 0, helped: false };
}

function finish(current: Current, right: boolean, mistakes: string[]): void {
  const { topic, level } = current.place, id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const attempt = { id, at: Date.now(), topic, level, right, helped: current.helped, mistakes };
  store.change((progress) => merged(progress, { ...progress, attempts: [attempt] }));
  sitting.attempts.push(attempt);
  current.finished = { right, levelNote: levelNote(topic, level, standing(store.progress.attempts, topic).level) };
}

async function show(current: Current, takeFocus: boolean): Promise<void> {
  sitting.current = current;
  topicMenu.value = sitting.only;
  levelMenu.value = `${current.place.level}`;
  const chunk = await loadChunk(current.place).catch(() => null);
  if (sitting.current !== current) return; // a later choice has overtaken this one
  if (!chunk) {
    asking.replaceChildren(button("Try again", () => show(current, true), "primary"));
    status.textContent = "The questions could not be downloaded. Check your connection.";
    return after.replaceChildren();
  }
  const { parts, below, heading } = card(chunk, current, {
    status,
    changed: () => save(sitting),
    finish: (right, mistakes) => finish(current, right, mistakes),
    news: () => [
      ...(current.finished!.levelNote ? [element("p", { class: "level" }, current.finished!.levelNote)] : []),
      ...(sitting.attempts.length % ROUND ? [] : [roundSummary(sitting.attempts.slice(-ROUND))]),
    ],
    similar: () => ask({ ...current.place, seed: similarSeed(chunk, current.place.seed) }, true),
    next: () => ask({}, true),
  });
  asking.replaceChildren(...parts);
  after.replaceChildren(below);
  if (takeFocus) {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
}

function ask(fixed: Partial<Place>, takeFocus: boolean): void {
  problems.length = 0;
  showProgress();
  show(choose(fixed), takeFocus);
}

topicMenu.addEventListener("change", () => {
  sitting.only = topicMenu.value;
  ask({}, false);
});
levelMenu.addEventListener(
  "change",
  () => ask({ topic: sitting.current!.place.topic, level: Number(levelMenu.value) }, false),
);
// Following a link within the page makes a new history entry, which must hold the sitting too.
addEventListener("hashchange", () => save(sitting));

show(sitting.current ?? choose(wanted), false);
showProgress();
