import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { pathOf, RIM, SIDES, turnAt } from "./geometry";
import { type BoardArt, boardArt } from "./look";
import type { Cell, Door, Surface } from "./surface";
import "./box.css";

/** The box is drawn a hundred units to a square. */
const R = RIM * 100;
/** Half the joint between neighbours on the path, and half the wall between rows. */
const JOINT = 1.2;
const WALL = 6;
/** The length of one repeat of the inlaid band, as box.css draws it. */
const REPEAT = 42;

type Step = readonly [from: Cell, to: Cell];

/** Each step from a square to the next, once, though both sides may take it. */
function stepsOf(surface: Surface): Step[] {
  const steps = SIDES.flatMap((side) =>
    pathOf(surface, side).flatMap((cell, index, path): Step[] => {
      const next = path[index + 1];
      return next ? [[cell, next]] : [];
    }),
  );
  return steps.filter(([from, to], index) => steps.findIndex((step) => step[0] === from && step[1] === to) === index);
}

/** Whether a wall parts a square from the row above it (-1) or below it (1). */
function isWalled(steps: readonly Step[], cell: Cell, way: number): boolean {
  const v = cell.v + way;
  return v > 0 && v < 3 && !steps.some((step) => step.includes(cell) && step.some((end) => end.v === v));
}

/** A square's tile. Tiles touch along the path and round its turns, so that the inlay reads as one winding road. */
function tile(surface: Surface, steps: readonly Step[], cell: Cell): string {
  const [left, right] = [cell.u * 100 - 50 + JOINT, cell.u * 100 + 50 - JOINT];
  const edge = (way: number): number => cell.v * 100 + way * (50 - (isWalled(steps, cell, way) ? WALL : JOINT));
  const turn = turnAt(surface, cell);
  const radius = (u: number, v: number): number => (turn?.u === u && turn.v === v ? 46 : 4);
  const [a, b, c, d] = [radius(-1, -1), radius(1, -1), radius(1, 1), radius(-1, 1)];
  const arc = (r: number, x: number, y: number): string => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  return (
    `M${left} ${edge(-1) + a}${arc(a, 1, -1)}H${right - b}${arc(b, 1, 1)}` +
    `V${edge(1) - c}${arc(c, -1, 1)}H${left + d}${arc(d, -1, -1)}z`
  );
}

/** A triangle whose base is centred on a point. */
function arrowhead(x: number, y: number, dx: number, dy: number, size: number, reach: number): string {
  return `M${x + dy * size} ${y + dx * size}L${x + dx * reach} ${y + dy * reach}L${x - dy * size} ${y - dx * size}z`;
}

/** The arrowhead on the joint between a square and the next. */
function pointer([here, next]: Step): string {
  const [dx, dy] = [next.u - here.u, next.v - here.v];
  const size = dy === 0 && !here.side ? 7 : 13;
  return arrowhead((here.u + next.u) * 50 - dx * JOINT, (here.v + next.v) * 50 - dy * JOINT, dx, dy, size, size * 1.2);
}

const door = ({ at, toward }: Door): string =>
  arrowhead(at.u * 100 - toward.u * 12.5, at.v * 100 - toward.v * 12.5, toward.u, toward.v, 19, 25);

/** Long, uneven lines of grain, the same on every board. */
function grain(length: number): string {
  const stretch = (length + 2 * R - 10) / 4;
  return Array.from({ length: 44 }, (_, index) => {
    const wave = ((index * 37) % 11) / 2 - 2.5;
    return `M${-R + 5} ${-R + 3 + index * 8.4}q${stretch / 2} ${wave} ${stretch} 0${`t${stretch} 0`.repeat(3)}`;
  }).join("");
}

function Inlay({ length }: { length: number }): VNode {
  const pathLength = Math.floor((2 * (length + 300 + 2 * R)) / REPEAT - 1) * REPEAT;
  const band = { x: -R / 2 - 2, y: -R / 2 - 2, width: length + R + 4, height: 300 + R + 4, rx: 3, pathLength };
  return (
    <>
      <rect {...band} class="box-groove" />
      <rect {...band} class="box-band" />
      <rect {...band} class="box-beads" />
      <rect {...band} class="box-studs" />
    </>
  );
}

export const OWN_BOARD: BoardArt = { Rim: Inlay };

/** A face of the box, in the board that is in use. */
export function Box({ surface }: { surface: Surface }): VNode {
  return (
    <svg class="board-art box" viewBox="0 0 100 100" aria-hidden="true">
      <BoxFace surface={surface} art={boardArt.value ?? OWN_BOARD} />
    </svg>
  );
}

/** The body, its rim and its tiles, inside another SVG. */
export function BoxFace({ surface, art: { Rim, Face } }: { surface: Surface; art: BoardArt }): VNode {
  const id = useId();
  const length = surface.columns * 100;
  const steps = stepsOf(surface);
  const tiles = surface.cells.map((cell) => ({ cell, outline: tile(surface, steps, cell) }));
  const outlines = (where: (cell: Cell) => boolean): string =>
    tiles.map(({ cell, outline }) => (where(cell) ? outline : "")).join("");
  const inlays = [...new Set(surface.cells.map((cell) => cell.inlay))];
  const walls = surface.cells.flatMap((cell) =>
    [-1, 1].map((way) => (isWalled(steps, cell, way) ? `M${cell.u * 100 - 49} ${cell.v * 100 + way * 50}h98` : "")),
  );
  const studs = surface.cells.map((cell) => {
    const turn = turnAt(surface, cell);
    return turn ? `M${cell.u * 100 + turn.u * 40} ${cell.v * 100 + turn.v * 40}h.01` : "";
  });
  const whole = { x: -R, y: -R, width: length + 2 * R, height: 300 + 2 * R, rx: 14 };
  return (
    <>
      <linearGradient id={`${id}wood`} x2="1" y2="1">
        <stop offset="0" class="wood-light" />
        <stop offset="0.5" class="wood" />
        <stop offset="1" class="wood-dark" />
      </linearGradient>
      <linearGradient id={`${id}glaze`} x2="1" y2="1">
        <stop offset="0" stop-color="#fff" stop-opacity="0.38" />
        <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#5b3a10" stop-opacity="0.14" />
      </linearGradient>
      <g class="board-turn">
        <rect {...whole} fill={`url(#${id}wood)`} />
        <path class="box-grain" d={grain(length)} />
        <rect {...whole} class="box-edge" />
        {Rim && <Rim length={length} />}
        <rect class="box-bed" x="-5" y="-5" width={length + 10} height="310" rx="7" />
        <path class="box-wall" d={walls.join("")} />
        <path class="box-joints" d={outlines(() => true)} />
        {inlays.flatMap((inlay) =>
          [false, true].map((odd) => {
            const d = outlines((cell) => cell.inlay === inlay && (cell.place % 2 === 1) === odd);
            return <path key={inlay + odd} class="box-tile" data-inlay={inlay} data-odd={odd} d={d} />;
          }),
        )}
        <g class="box-glaze" fill={`url(#${id}glaze)`}>
          {tiles.map(({ outline }) => (
            <path key={outline} d={outline} />
          ))}
        </g>
        <path class="box-grain box-ivory-grain" d={grain(length)} />
        {Face && <Face length={length} plain={surface.cells.filter((cell) => cell.inlay === "ivory" && !cell.title)} />}
        <path class="box-studs-corner" d={studs.join("")} />
        <path class="box-door" d={surface.doors.map(door).join("")} />
        {[undefined, ...SIDES].map((side) => (
          <path
            key={side}
            class="box-pointers"
            data-side={side}
            d={steps.map((step) => ((step[0].side ?? step[1].side) === side ? pointer(step) : "")).join("")}
          />
        ))}
      </g>
    </>
  );
}
