/** What the worker fetches: the core's module at once, and its readers and each network's weights when first needed. */
import moduleUrl from "#core/core_bg.wasm.xz?url";
import readersUrl from "#core/readers_bg.wasm?url";
import { isUnpacked, unpack } from "./unpack";

const WEIGHTS = "../../../../src-tauri/crates/ai/weights/";
const weightUrls = import.meta.glob<string>("../../../../src-tauri/crates/ai/weights/**/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

export async function downloadModule(onProgress: (share: number) => void): Promise<Response> {
  const response = await download(moduleUrl);
  return isUnpacked(response) ? response : unpack(response, (bytes) => onProgress(bytes / CORE_BYTES));
}

export async function downloadReaders(): Promise<ArrayBuffer> {
  return (await download(readersUrl)).arrayBuffer();
}

export async function downloadWeights(name: string): Promise<Uint8Array> {
  const url = weightUrls[`${WEIGHTS}${name}.bin`];
  if (!url) throw new Error(`there are no weights called ${name}`);
  return new Uint8Array(await (await download(url)).arrayBuffer());
}
