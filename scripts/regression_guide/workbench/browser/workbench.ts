/** Starts the workbench on the lab page. */
import { loadData } from "coursekit/load.ts";
import { Bench } from "./bench.ts";
import { watchSources } from "./sources.ts";

const root = document.querySelector<HTMLElement>(".workbench")!;

function start(colours: Record<string, string>): void {
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);
  const bench = new Bench(root);
  watchSources(root, (source) => bench.open(source), (why) => bench.refuse(why));
  root.classList.add("ready");
}

loadData<Record<string, string>>("plot-colours").then(start, () => root.classList.add("failed"));
