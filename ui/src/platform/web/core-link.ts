/** The page's end of the core's worker, which it starts again after a crash. */
import type { AppError, FileKind } from "../generated";
import type { FileKindFacts, FromWorker, ToWorker } from "./messages";

interface Options {
  /** Resolves once this tab has the right to the saved games. */
  mayOpen: Promise<void>;
  onProgress: (share: number) => void;
  onOpen: (stored: boolean) => void;
}

interface Call {
  message: ToWorker;
  /** It has been through a crash already, and may be the cause. */
  resent: boolean;
  resolve: (answer: unknown) => void;
  reject: (error: AppError) => void;
}

export class CoreLink {
  #worker?: Worker;
  #stopped = false;
  #lastId = 0;
  #fileKinds?: Record<FileKind, FileKindFacts>;
  /** The core keeps its translation in memory, so a new worker is sent it first. */
  #translation?: ToWorker;
  readonly #calls = new Map<number, Call>();

  constructor(private readonly options: Options) {}

  call(command: string, args: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const message: ToWorker = { type: "call", id: ++this.#lastId, command, args: JSON.stringify(args) };
      this.#calls.set(message.id, { message, resent: false, resolve, reject });
      this.#send(message);
      if (command === "use_translation") this.#translation = message;
    });
  }

  fileKind(kind: FileKind): FileKindFacts {
    if (!this.#fileKinds) throw new Error("the core has not started");
    return this.#fileKinds[kind];
  }

  /** Lets go of the saved games for good. A commit that is cut off is rolled back by whoever opens them next. */
  stop(): void {
    this.#stopped = true;
    this.#end();
  }

  #send(message: ToWorker): void {
    if (!this.#stopped) (this.#worker ??= this.#start()).postMessage(message);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(worker, data);
    worker.onerror = (event) => this.#crashed(worker, event.message || "the worker could not be loaded");
    if (this.#translation) worker.postMessage(this.#translation);
    void this.options.mayOpen.then(() => worker.postMessage({ type: "open" } satisfies ToWorker));
    return worker;
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #receive(worker: Worker, message: FromWorker): void {
    if (worker !== this.#worker) return;
    switch (message.type) {
      case "alive":
        // A worker that the browser kills sends no event, but its lock comes free.
        return void navigator.locks.request(message.lock, () => this.#crashed(worker, "the worker was ended"));
      case "progress":
        return this.#fileKinds ? undefined : this.options.onProgress(message.share);
      case "opened":
        this.#fileKinds = message.fileKinds;
        return this.options.onOpen(message.stored);
      case "cannot-open":
        this.#end();
        return this.#calls.forEach((_, id) => this.#settle(id, { error: message.error }));
      case "answer":
        return this.#settle(message.id, JSON.parse(message.answer) as { ok?: unknown; error?: AppError });
      case "crashed":
        return this.#crashed(worker, message.detail);
    }
  }

  #settle(id: number, { ok, error }: { ok?: unknown; error?: AppError }): void {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (error) call?.reject(error);
    else call?.resolve(ok);
  }

  /** A move that was committed just before the crash is not played twice: sent again, it is refused as stale. */
  #crashed(worker: Worker, detail: string): void {
    if (worker !== this.#worker) return;
    this.#end();
    for (const [id, call] of this.#calls) {
      if (call.resent) this.#settle(id, { error: { type: "internal", detail } });
      else this.#send(call.message);
      call.resent = true;
    }
  }
}
