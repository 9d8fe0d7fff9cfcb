/** The reading table's tick boxes. */
import { Store } from "../progress/store.ts";

const boxes = [...document.querySelectorAll<HTMLInputElement>(".checklist input")];
const store = new Store(show);

function show(): void {
  for (const box of boxes) box.checked = store.progress.read.includes(box.name);
  const done = boxes.filter((box) => box.checked).length;
  document.querySelector(".checklist [role=status]")!.textContent = store.problem ||
    `${done} of ${boxes.length} ticked off.`;
}

function tick(name: string, ticked: boolean): void {
  store.change((progress) => ({
    ...progress,
    read: [...progress.read.filter((other) => other !== name), ...(ticked ? [name] : [])],
  }));
}

for (const box of boxes) box.addEventListener("change", () => tick(box.name, box.checked));
// Some may have been ticked before this script arrived.
for (const box of boxes.filter((box) => box.checked)) tick(box.name, true);
show();
