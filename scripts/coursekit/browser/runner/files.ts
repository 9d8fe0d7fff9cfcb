/** The reader's own files. They stay in this page's memory, and every program on the page can open them. */
import { button, element } from "../element.ts";

export const MOST_MEGABYTES = 10;

export const ownFiles = new Map<string, Blob>();

/** Says what it refused, if anything. */
export async function addFiles(picked: File[]): Promise<string> {
  const refusals = [];
  for (const file of picked) {
    if (file.size > MOST_MEGABYTES * 1e6) {
      refusals.push(`${file.name} is over ${MOST_MEGABYTES} MB, the most for the page. Use your own computer for it.`);
    } else if (file.name.endsWith(".py")) {
      refusals.push(`${file.name} is a program. Press Edit, and paste its code.`);
    } else {
      // A copy, because a picked file cannot be read once it has changed on disk.
      const content = await file.arrayBuffer().catch(() => null);
      if (content) ownFiles.set(file.name, new Blob([content]));
      else refusals.push(`${file.name} could not be read.`);
    }
  }
  return refusals.join(" ");
}

export function fileList(removed: () => void): HTMLElement[] {
  return [...ownFiles.keys()].map((name) => {
    const remove = button("Remove", () => (ownFiles.delete(name), removed()));
    remove.ariaLabel = `Remove ${name}`;
    return element("p", {}, element("span", {}, "Open it as ", element("samp", {}, `"${name}"`)), remove);
  });
}
