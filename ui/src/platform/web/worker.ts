/** The core's worker. It runs one command at a time, and answers only once the command is committed. */
import load, { type Core, fileKinds, reserveFiles, supplyWeights } from "#core/core.js";
import type { AppError } from "../generated";
import { downloadModule, downloadWeights } from "./downloads";
import type { FromWorker, ToWorker } from "./messages";
import { loadReaders, missedReaders } from "./readers";
import { openCore } from "./storage";

const tell = (message: FromWorker): void => postMessage(message);
const never = new Promise<never>(() => {});

/** After a panic the module's memory cannot be trusted, so nothing more is run. */
function crash(thrown: unknown): Promise<never> {
  tell({ type: "crashed", detail: String(thrown) });
  return never;
}

function cannotOpen(error: AppError): Promise<never> {
  tell({ type: "cannot-open", error });
  return never;
}

function showLife(): void {
  const lock = `senet-worker-${Math.random()}`;
  const hold = (): Promise<never> => (tell({ type: "alive", lock }), never);
  // A browser that withholds storage withholds locks too.
  if ("locks" in navigator) navigator.locks.request(lock, hold).catch(() => {});
}

let allowOpening: () => void;
const mayOpen = new Promise<void>((resolve) => (allowOpening = resolve));

async function start(): Promise<Core> {
  const failed = (thrown: unknown): Promise<never> => cannotOpen({ type: "file", detail: String(thrown) });
  await load({ module_or_path: downloadModule((share) => tell({ type: "progress", share })) }).catch(failed);
  await mayOpen;
  const opened = await openCore();
  if ("error" in opened) return cannotOpen(opened.error);
  tell({ type: "opened", stored: opened.stored, fileKinds: JSON.parse(fileKinds()) });
  return opened.core;
}

showLife();
const started = start().catch(crash);
let queue: Promise<unknown> = started;

/** The pool of files takes one job at a time, and making spare files is a job that spans several turns. */
function inTurn<T>(work: (core: Core) => T): Promise<T> {
  const done = queue.then(reserveFiles).then(async () => work(await started));
  return (queue = done.catch(crash));
}

async function run(command: string, args: string): Promise<string> {
  const [answer, needsReaders] = await inTurn((core) => [core.call(command, args), missedReaders()] as const);
  if (needsReaders) {
    const failed = (thrown: unknown): string =>
      JSON.stringify({ error: { type: "file", detail: String(thrown) } satisfies AppError });
    return loadReaders().then(() => run(command, args), failed);
  }
  const { error } = (answer.startsWith('{"error"') ? JSON.parse(answer) : {}) as { error?: AppError };
  if (error?.type !== "weights-needed") return answer;
  try {
    // Other commands go on meanwhile.
    supplyWeights(error.name, await downloadWeights(error.name));
  } catch {
    return answer;
  }
  return run(command, args);
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "open") return allowOpening();
  tell({ type: "answer", id: data.id, answer: await run(data.command, data.args) });
  await inTurn((core) => core.backUpIfDue());
};
