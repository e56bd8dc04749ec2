import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { isRightToLeft, readingKey } from "../../state/keys";
import "./chart.css";

export interface Dot {
  index: number;
  /** From 0 at the foot of the chart to 1 at its top. */
  value: number;
  tone: "plain" | "slip" | "mistake" | "big-mistake";
}

interface ChartProps {
  label: string;
  /** The line's heights, from 0 to 1, evenly spaced. */
  line: readonly number[];
  /** The line is shaded to this height: in one colour above it, and in another below. */
  baseline?: number;
  dots: readonly Dot[];
  /** The top, the middle and the foot. */
  scale: readonly [string, string, string];
  selected: number;
  /** What a screen reader says of the selected point. */
  valueText: string;
  onSelect: (index: number) => void;
}

/** A finger is wider than a point, so a tap this many pixels from a dot means the dot. */
const SNAP = 10;
/** Size tells the grades apart as well as colour. */
const RADIUS: Record<Dot["tone"], number> = { plain: 3.5, slip: 2.5, mistake: 4, "big-mistake": 5.5 };
const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** A line graph that is also a slider: a tap, a drag or a key selects one of its points. */
export function Chart({ label, line, baseline, dots, scale, selected, valueText, onSelect }: ChartProps): VNode {
  const id = useId();
  const last = line.length - 1;
  const x = (index: number): number => (last > 0 ? (100 * index) / last : 50);
  const y = (value: number): number => 100 * (1 - value);
  const path = line.map((value, index) => `${x(index).toFixed(2)} ${y(value).toFixed(2)}`).join("L");
  const floor = y(baseline ?? 0);
  const area = `M${x(0)} ${floor}L${path}V${floor}z`;
  const select = (index: number): void => onSelect(Math.max(0, Math.min(last, index)));
  const at = dots.find((dot) => dot.index === selected)?.value ?? line[selected] ?? 0;

  function point(event: PointerEvent, snap: number): void {
    const box = (event.currentTarget as Element).querySelector("svg")?.getBoundingClientRect();
    if (!box) return;
    const along = isRightToLeft() ? box.right - event.clientX : event.clientX - box.left;
    const exact = (along / box.width) * last;
    const [near] = dots.map((dot) => dot.index).sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    select(near !== undefined && Math.abs(near - exact) * box.width < snap * last ? near : Math.round(exact));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[readingKey(event)];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    select(selected + step);
  }

  return (
    <div
      class="chart"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={selected}
      aria-valuetext={valueText}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => point(event, SNAP)}
      onPointerMove={(event) => event.buttons === 1 && Math.abs(event.movementX) > 0 && point(event, SNAP / 2)}
    >
      <div class="chart-scale" aria-hidden="true">
        {scale.map((mark, index) => (
          <span key={index}>{mark}</span>
        ))}
      </div>
      <svg class="mirrored" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <clipPath id={id}>
            <path d={area} />
          </clipPath>
          <path class="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
          <g clip-path={`url(#${id})`}>
            <rect class="chart-above" width="100" height={floor} />
            <rect class="chart-below" y={floor} width="100" height={100 - floor} />
          </g>
          <path class="chart-line" d={`M${path}`} />
          <path class="chart-cursor" d={`M${x(selected)} 0v100`} />
        </svg>
        {dots.map(({ index, value, tone }) => (
          <circle
            key={index}
            class="chart-dot"
            data-tone={tone}
            cx={`${x(index)}%`}
            cy={`${y(value)}%`}
            r={RADIUS[tone]}
          />
        ))}
        <circle class="chart-ring" cx={`${x(selected)}%`} cy={`${y(at)}%`} r="8" />
      </svg>
    </div>
  );
}
