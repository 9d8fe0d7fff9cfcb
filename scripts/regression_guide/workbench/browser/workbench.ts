/** Starts the workbench on the lab page. */
import { loadData } from "coursekit/load.ts";
import { Bench } from "./bench.ts";
import { watchSources } from "./sources.ts";

const root = document.querySelector<HTMLElement>(".workbench")!;

/** The file lives only in this page. So a link opens beside it, and leaving after making choices asks first. */
function guardAgainstLeaving(bench: Bench): void {
  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("article a[href]");
    if (bench.hasFile && link && link.pathname !== location.pathname) link.target = "_blank";
  });
  addEventListener("beforeunload", (event) => {
    if (bench.hasChoices) event.preventDefault();
  });
}

function start(colours: Record<string, string>): void {
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);
  const bench = new Bench(root);
  watchSources(root, (source) => bench.open(source), (why) => bench.refuse(why));
  guardAgainstLeaving(bench);
  root.classList.add("ready");
}

loadData<Record<string, string>>("plot-colours").then(start, () => root.classList.add("failed"));
