import type { VNode } from "preact";

/** A bar filled to `share`, with a tick at `mark`; both run from 0 to 1. The text beside it gives the figure. */
export function Bar({ share, mark }: { share: number; mark?: number }): VNode {
  return (
    <svg class="stats-bar mirrored" aria-hidden="true">
      <rect y="2" width="100%" height="6" rx="3" />
      <rect class="stats-fill" y="2" width={`${100 * Math.min(1, share)}%`} height="6" rx="3" />
      {mark !== undefined && <rect class="stats-mark" x={`${100 * mark}%`} width="2" height="10" />}
    </svg>
  );
}
