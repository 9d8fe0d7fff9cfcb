/** Fetches the next page once the reader nears the end of this one. */
import { element } from "../element.ts";
import { onDisk } from "../load.ts";

export function prefetchNextPage(): void {
  const next = document.querySelector<HTMLAnchorElement>(".onward [rel=next]");
  if (!next || onDisk) return;
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    document.head.append(element("link", { rel: "prefetch", href: next.href }));
  }, { rootMargin: "100%" });
  addEventListener("scroll", () => watcher.observe(next), { once: true });
}
