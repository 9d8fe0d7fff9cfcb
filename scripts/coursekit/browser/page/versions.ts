/** Keeps this page for offline use, and replaces it if it is older than the site. */
import { storageKey } from "../course.ts";
import { address, loadOffer } from "../load.ts";
import { warm } from "../offline/caches.ts";
import { savedCopy, VERSION } from "../offline/record.ts";
import type { save } from "../offline/save.ts";

const RELOADED = storageKey("reloaded-for");

/** A page may come from a cache: the browser's own, or ours if it was fetched ahead or the network was slow. */
async function isCurrent(): Promise<boolean> {
  const response = await fetch(address("version.txt"), { cache: "no-store" }), latest = await response.text();
  if (!response.ok || latest === VERSION) return response.ok;
  const isInUse = document.querySelector(".ask .tutor, .cm-editor, .in-use, dialog[open]");
  if (!isInUse && sessionStorage.getItem(RELOADED) !== latest) {
    sessionStorage.setItem(RELOADED, latest); // once, in case the host is still changing over
    location.reload();
  }
  return false;
}

/** The service worker keeps whatever is fetched through it. On a first visit, that is nothing yet. */
async function keepThisPage(): Promise<void> {
  const { serviceWorker } = navigator, isFirstVisit = !serviceWorker.controller, asked = new Set<string>();
  const keep = (url: string) => {
    if (!asked.has(url) && url.startsWith(address(""))) warm(url);
    asked.add(url);
  };
  await serviceWorker.register(address("sw.js"));
  if (!serviceWorker.controller) await new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  for (const image of document.images) if (!image.complete) keep(image.src);
  if (!isFirstVisit) return;
  keep(location.href);
  const isMissed = (entry: PerformanceEntry) => !(entry as PerformanceResourceTiming).workerStart;
  new PerformanceObserver((list) => list.getEntries().filter(isMissed).forEach(({ name }) => keep(name)))
    .observe({ type: "resource", buffered: true });
}

async function updateSavedCopy(): Promise<void> {
  const copy = await savedCopy();
  if (copy && copy.version !== VERSION) await (await loadOffer<typeof save>("offline"))(copy.hasPython);
}

/** Being offline, or having storage blocked, only means that there is nothing to do. */
export function keepUpToDate(): void {
  if (!document.querySelector("link[rel=manifest]")) return;
  const current = isCurrent().catch(() => false);
  const whenLoaded = async () => {
    if (!navigator.serviceWorker) return;
    await keepThisPage();
    if (await current) await updateSavedCopy();
  };
  const begin = () => whenLoaded().catch(() => {});
  if (document.readyState === "complete") begin();
  else addEventListener("load", begin);
}
