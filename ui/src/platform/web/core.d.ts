/** The JavaScript that `scripts/web` writes for `src-tauri/crates/web`, where each item is documented. */
declare module "#core/core.js" {
  export default function load(options: { module_or_path: Promise<Response> }): Promise<unknown>;
  export function reserveFiles(): Promise<void>;
  export function supplyWeights(name: string, bytes: Uint8Array): void;
  export function fileKinds(): string;
  export class Core {
    static inStorage(directory: string): Promise<Core>;
    static inMemory(): Core;
    call(command: string, args: string): string;
    backUpIfDue(): void;
  }
}

/** The same for `src-tauri/crates/web-readers`. */
declare module "#core/readers.js" {
  export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function text(bytes: Uint8Array, encoding?: string): string | undefined;
  export function workbook(bytes: Uint8Array): string;
}

/** The size of the WebAssembly module when it is unpacked, in bytes. */
declare const CORE_BYTES: number;
