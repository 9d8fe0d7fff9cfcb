/** Python, off the page's thread so that an endless loop cannot freeze it. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { NO_DOWNLOAD, type Reply, type Request } from "../runner/messages.ts";

const reply = (message: Reply) => postMessage(message);
const files = new Map<string, Blob>();
let python: PyodideAPI | undefined, hasNumpy = false;

class DownloadError extends Error {}

async function download({ folder, manifest }: Request, groups: (keyof Request["manifest"])[]): Promise<void> {
  const wanted = groups.flatMap((group) => Object.entries(manifest[group].files));
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  const megabytes = groups.reduce((sum, group) => sum + manifest[group].sent, 0) / 1e6;
  let received = 0;
  reply({ kind: "downloading", share: 0, megabytes });
  await Promise.all(wanted.map(async ([name, size]) => {
    const response = await fetch(folder + name);
    const counted = response.body!.pipeThrough(
      new TransformStream({
        transform(piece, next) {
          reply({ kind: "downloading", share: (received += piece.length) / total, megabytes });
          next.enqueue(piece);
        },
      }),
    );
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const file = await new Response(counted, { headers: { "content-type": type } }).blob();
    if (!response.ok || file.size !== size) throw new DownloadError();
    files.set(name, file);
  })).catch(() => {
    throw new DownloadError();
  });
  reply({ kind: "starting" });
}

/** Pyodide is handed the files that are already here, so that nothing is fetched twice or uncounted. */
async function start(folder: string): Promise<PyodideAPI> {
  const module = (name: string) => import(URL.createObjectURL(files.get(name)!));
  const network = fetch;
  globalThis.fetch = (url, options) => {
    const file = files.get(String(url).replace(folder, ""));
    return file ? Promise.resolve(new Response(file)) : network(url, options);
  };
  const load: typeof loadPyodide = (await module("pyodide.mjs")).loadPyodide;
  const started = await load({ indexURL: folder, createPyodideModule: (await module("pyodide.asm.mjs")).default });
  started.runPython(await files.get("harness.py")!.text());
  return started;
}

async function run(request: Request): Promise<string> {
  const needsNumpy = !hasNumpy && /\bnumpy\b/.test(request.code);
  if (!python || needsNumpy) {
    await download(request, [...(python ? [] : ["python" as const]), ...(needsNumpy ? ["numpy" as const] : [])]);
  }
  python ??= await start(request.folder);
  if (needsNumpy) {
    const extractDir = python.runPython("import site; site.getsitepackages()[0]");
    python.unpackArchive(await files.get("numpy.tar.xz")!.arrayBuffer(), "xztar", { extractDir });
    python.runPython("import numpy");
    hasNumpy = true;
  }
  files.clear();
  reply({ kind: "running" });
  return python.globals.get("run")(request.code, request.name, (text: string) => reply({ kind: "output", text }));
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    reply({ kind: "finished", problem: await run(data) });
  } catch (error) {
    const problem = error instanceof DownloadError
      ? NO_DOWNLOAD
      : `Python stopped unexpectedly (${String(error).slice(0, 200)}). Press Run to start it again.`;
    reply({ kind: "failed", problem });
  }
});
