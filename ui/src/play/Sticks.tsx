import type { VNode } from "preact";
import type { DiceName } from "../platform";
import { board as text } from "../text/en/board";
import { tempo } from "./pace";
import "./sticks.css";

/** How long a throw tumbles at normal speed. sticks.css has the same figure. */
export const TUMBLE_MS = 620;

export interface Thrown {
  value: number;
  /** The throw's number in its game. It decides how the sticks lie, so a resumed game shows them as they fell. */
  number: number;
  /** The tumble plays when this is set. Clear it after `TUMBLE_MS * tempo()`, and the count appears. */
  falling?: boolean;
}

/** A number from 0 to 1 that looks like chance. It is for looks alone: the core has already made the throw. */
function scatter(number: number, salt: number): number {
  const mixed = Math.imul(number * 8 + salt + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

function lie(number: number, index: number): Record<string, string> {
  return {
    "--tilt": `${(scatter(number, index) - 0.5) * 13}deg`,
    "--shift": `${(scatter(number, index + 4) - 0.5) * 10}%`,
    "--spin": `${(index % 2 ? 1 : -1) * (50 + scatter(number + 1, index) * 90)}deg`,
  };
}

function StickFace({ light, class: extra }: { light: boolean; class: string }): VNode {
  return (
    <svg class={`${extra} ${light ? "stick-light" : "stick-dark"}`} viewBox="0 0 20 120">
      <rect class="stick-body" x="1" y="1" width="18" height="118" rx="8" />
      {light ? (
        <path class="stick-carving" d="M2 17h16M2 21h16M2 99h16M2 103h16M5 48l5 5 5-5M5 57l5 5 5-5M5 66l5 5 5-5" />
      ) : (
        <>
          <path class="stick-gleam" d="M6.5 10v100" />
          <path class="stick-carving" d="M2 19h16M2 101h16" />
        </>
      )}
    </svg>
  );
}

function FourSticks({ value, number }: Thrown): VNode {
  const order = [0, 1, 2, 3].sort((a, b) => scatter(number + 2, a) - scatter(number + 2, b));
  return (
    <>
      {order.map((rank, index) => {
        const light = value <= 4 && rank < value;
        return (
          <span key={index} class="stick thrown-thing" style={lie(number, index)}>
            <span class="stick-roll">
              <StickFace class="stick-under" light={!light} />
              <StickFace class="stick-over" light={light} />
            </span>
          </span>
        );
      })}
    </>
  );
}

/** The cells of a three-by-three grid that hold a pip, for each count. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Pips({ value, pitch }: { value: number; pitch: number }): VNode {
  const offset = (step: number): number => 50 + (step - 1) * pitch;
  return (
    <g class="pips">
      {PIPS[value]?.map((cell) => (
        <circle key={cell} cx={offset(cell % 3)} cy={offset(Math.floor(cell / 3))} r={2 + pitch * 0.22} />
      ))}
    </g>
  );
}

/** An ankle bone from above: two knuckles at one end, a curled lip at the other, and a hollow between. */
const BONE =
  "M9 33C8 19 24 12 36 20c8 5 18 6 27 2 9-5 14-12 22-7 9 6 7 19 4 29 6 10 7 27-3 34-9 6-19-1-28-2-9-1-15 8-27 9C14 86 5 72 11 59c3-7-1-17-2-26z";

function Solid({ device, value, number }: Thrown & { device: DiceName }): VNode {
  return (
    <svg class="solid thrown-thing" style={lie(number, 1)} viewBox="0 0 100 100">
      {device === "die-four" ? (
        <path class="solid-body" d="M44 6q6-9 12 0l41 68q4 8-6 8H9q-10 0-6-8z" />
      ) : device !== "knucklebone" ? (
        <rect class="solid-body" x="12" y="12" width="76" height="76" rx="15" />
      ) : (
        <>
          <path class="solid-body" d={BONE} />
          <path class="solid-hollow" d="M28 47c1-13 16-14 27-14s21 3 21 16-12 17-24 18-25-6-24-20z" />
          <path
            class="solid-crease"
            d="M17 30c1-7 9-8 14-4M18 64c-1 9 6 15 16 13M89 44c-3 2-5 3-8 3M74 23c4-3 8-2 9 3"
          />
        </>
      )}
      <Pips value={value} pitch={device === "die" || device === "die-six" ? 21 : 9.5} />
    </svg>
  );
}

interface SticksProps {
  device: DiceName;
  /** Nothing, before the first throw. */
  thrown?: Thrown;
  /** The throw has been played, so its count fades. */
  spent?: boolean;
  /** An event player's `tempo`, where that can differ from the setting's. */
  pace?: number;
}

/** The sticks, die or knucklebone on a mat, with the count beside them. It fills its parent, from 56 px high. */
export function Sticks({ device, thrown, spent, pace = tempo() }: SticksProps): VNode {
  const shown = thrown ?? { value: 2, number: 0 };
  const landed = thrown && !thrown.falling;
  return (
    <div
      class="sticks"
      role="img"
      aria-label={landed ? text.showing[device](thrown.value) : text.devices[device]}
      data-falling={Boolean(thrown?.falling)}
      data-spent={Boolean(spent)}
      style={{ "--tempo": String(pace) }}
    >
      <div class="sticks-mat">
        <div class="sticks-fall">
          {device.startsWith("sticks") ? <FourSticks {...shown} /> : <Solid device={device} {...shown} />}
        </div>
        <span class="sticks-count" data-shown={Boolean(landed)}>
          {landed && thrown.value}
        </span>
      </div>
    </div>
  );
}
