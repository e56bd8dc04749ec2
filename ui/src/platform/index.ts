/** The one door to Rust, through Tauri or through a worker. */
import { host } from "#host";
import { fromBase64, toBase64 } from "./bytes";
import type { AppError, Commands, FileData, FileKind } from "./generated";
import type { Browser } from "./host";

export type * from "./generated";
export type { Browser };

/** What only the web app has: a download, other tabs, updates and installing. */
export const browser: Browser | undefined = host.browser;

/** Loads the page again, in the newest version that has been downloaded. */
export function reload(): void {
  host.reload();
}

/** The host's own commands, which the core cannot serve because they open native dialogs. */
interface ShellCommands {
  pick_file: { args: { kind: FileKind }; result: FileData | null };
  pick_files: { args: { kind: FileKind }; result: FileData[] };
  save_file: { args: { kind: FileKind; file: FileData }; result: boolean };
  take_opened_file: { args: Record<string, never>; result: FileData | null };
  keep_awake: { args: { on: boolean }; result: null };
  full_screen: { args: { on: boolean }; result: null };
  can_print: { args: Record<string, never>; result: boolean };
  print_page: { args: Record<string, never>; result: null };
  vibrate: { args: { kind: "throw" | "hit" }; result: null };
}

type AllCommands = Commands & ShellCommands;

/** What every failed call throws. */
export class CommandError extends Error {
  constructor(readonly error: AppError) {
    super(JSON.stringify(error));
  }
}

/** The typed error behind anything that was thrown. */
export function appError(thrown: unknown): AppError {
  if (thrown instanceof CommandError) return thrown.error;
  const typed = typeof thrown === "object" && thrown !== null && "type" in thrown;
  return typed ? (thrown as AppError) : { type: "internal", detail: String(thrown) };
}

/** Settles once the core has the latest translation. An English launch never sets it. */
let translating: Promise<unknown> | undefined;

/**
 * Has every later call answered with these texts of the content, by their ids, or with none in English. Nothing need
 * wait for it: a browser's core may still be on its way, and a core that fails tells the next call so.
 */
export function translateContent(texts: Record<string, string>): void {
  const sent = call("use_translation", { texts }).catch(() => {});
  translating = sent;
  void sent.then(() => translating === sent && (translating = undefined));
}

export async function call<Name extends keyof AllCommands>(
  name: Name,
  args: AllCommands[Name]["args"],
): Promise<AllCommands[Name]["result"]> {
  if (translating) await translating;
  try {
    return (await host.invoke(name, args)) as AllCommands[Name]["result"];
  } catch (thrown) {
    throw new CommandError(appError(thrown));
  }
}

/** Asks for a file with the host's dialog. Null if the player cancels. */
export function pickFile(kind: FileKind): Promise<FileData | null> {
  return call("pick_file", { kind });
}

/** Saves a file with the host's dialog. False if the player cancels. */
export function saveFile(kind: FileKind, file: FileData): Promise<boolean> {
  return call("save_file", { kind, file });
}

/** Hands over each record that is opened from outside the app, starting with one that launched it. */
export function watchOpenedFiles(opened: (file: FileData) => void, failed: (error: AppError) => void): void {
  const take = async (): Promise<void> => {
    for (;;) {
      try {
        const file = await call("take_opened_file", {});
        if (!file) return;
        opened(file);
      } catch (thrown) {
        const error = appError(thrown);
        failed(error);
        if (error.type !== "file" && error.type !== "file-too-large") return;
      }
    }
  };
  window.addEventListener("senet-file-opened", () => void take());
  void take();
}

/** Pasted text, as a file. */
export function textToFile(text: string): FileData {
  return { name: "", base64: toBase64(new TextEncoder().encode(text)) };
}

/** An exported file, as text to copy. */
export function fileToText(file: FileData): string {
  return new TextDecoder().decode(fromBase64(file.base64));
}
