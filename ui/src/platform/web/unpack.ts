/**
 * The core's module travels as xz, which is a quarter smaller than a host's gzip would make it. Unpacking takes a
 * moment, so the service worker does it once, and keeps the module.
 */
import { XzReadableStream } from "xz-decompress";

const MODULE = "application/wasm";

export const isUnpacked = (response: Response): boolean => response.headers.get("Content-Type") === MODULE;

/** `onBytes` is told how many bytes have come out so far. */
export function unpack(packed: Response, onBytes?: (bytes: number) => void): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      bytes += piece.length;
      onBytes?.(bytes);
      next.enqueue(piece);
    },
  });
  const module = packed.body && new XzReadableStream(packed.body).pipeThrough(counter);
  return new Response(module, { headers: { "Content-Type": MODULE } });
}
