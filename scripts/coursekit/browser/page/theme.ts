/** The light and dark switch. theme/partials/javascripts/base.html restores the choice. */
import { storageKey } from "../course.ts";

export function switchTheme(): void {
  const settings = document.documentElement.dataset;
  const current = settings.theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  settings.theme = current === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(storageKey("theme"), settings.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}
