/** The page's one Python. It runs a program at a time, and is thrown away whenever it must be stopped. */
import { address, loadData, onDisk } from "../load.ts";
import { type Manifest, NO_DOWNLOAD, type Reply } from "./messages.ts";

const STALLED_SECONDS = 20;

let worker: Worker | undefined, listener: ((reply: Reply) => void) | undefined, watchdog: ReturnType<typeof setTimeout>;

function hear(reply: Reply): void {
  clearTimeout(watchdog);
  if (reply.kind === "downloading") watch();
  const tell = listener;
  if (reply.kind === "failed" || reply.kind === "finished") listener = undefined;
  if (reply.kind === "failed") {
    worker?.terminate();
    worker = undefined;
  }
  tell?.(reply);
}

function watch(): void {
  const problem =
    `The download has stalled: nothing has arrived for ${STALLED_SECONDS} seconds. Check your connection, then press Run again.`;
  watchdog = setTimeout(() => hear({ kind: "failed", problem }), STALLED_SECONDS * 1000);
}

export function stop(): void {
  if (listener) hear({ kind: "failed", problem: "Stopped." });
}

export async function run(code: string, name: string, onReply: (reply: Reply) => void): Promise<void> {
  stop();
  listener = onReply;
  if (onDisk) {
    return hear({
      kind: "failed",
      problem:
        "Run cannot work in a copy opened from disk. Use the online site, or copy the code into your own Python.",
    });
  }
  watch();
  const manifest = await loadData<Manifest>("python").catch(() => null);
  if (listener !== onReply) return;
  if (!manifest) return hear({ kind: "failed", problem: NO_DOWNLOAD });
  const current = worker ??= new Worker(address("assets/js/worker.js"), { type: "module" });
  current.onmessage = ({ data }) => current === worker && hear(data);
  current.onerror = () => current === worker && hear({ kind: "failed", problem: NO_DOWNLOAD });
  current.postMessage({ code, name, manifest, folder: address("assets/python/") });
}
