import type { VNode } from "preact";
import { percent } from "../../text";
import "./chance.css";

/** A play's chance of winning, as a figure and a bar. */
export function Chance({ name, win, digits }: { name: string; win: number; digits: number }): VNode {
  return (
    <span class="chance">
      <span>{name}</span>
      <strong>{percent(win, digits)}</strong>
      <svg class="mirrored" aria-hidden="true">
        <rect width="100%" height="100%" />
        <rect width={`${100 * win}%`} height="100%" />
      </svg>
    </span>
  );
}
