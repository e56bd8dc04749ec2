import type { VNode } from "preact";
import "./Progress.css";

/** A bar filled to `value` out of `max`. */
export function Progress({ label, value, max = 1 }: { label: string; value: number; max?: number }): VNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <div class="progress mirrored" role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
      <div style={{ transform: `translateX(${(share - 1) * 100}%)` }} />
    </div>
  );
}
