/** The top of the box: thirty squares, on one path that both sides share. */
import type { VNode } from "preact";
import { Glyph, HOUSE_SIGNS } from "../../../components/Glyph";
import { Icon } from "../../../components";
import type { Board, Layout, Role } from "../../../platform";
import { RIM, SIDES } from "../../../play/board/geometry";
import type { Look } from "../../../play/board/look";
import { Piece } from "../../../play/board/Piece";
import { type Drawer, type Inlay, type Point, remembered, type Surface } from "../../../play/board/surface";
import { board as text } from "../../../text/en/board";
import "./ornament.css";

const SQUARES = Array.from({ length: 30 }, (_, index) => index + 1);

function centre(square: number): Point {
  const row = Math.floor((square - 1) / 10);
  const step = (square - 1) % 10;
  return { u: (row === 1 ? 9 - step : step) + 0.5, v: row + 0.5 };
}

const has = ({ roles }: Layout, role: Role): boolean => roles.some((own) => own.includes(role));

/** Only the houses that do something under these rules are coloured. */
function inlay(roles: readonly Role[], look: Look, square: number): Inlay {
  if (roles.includes("water")) return "water";
  if (roles.some((role) => role === "lucky" || role === "stalemate" || role === "claim")) return "gold";
  const matters = roles.some((role) => ["safe", "stop", "rebirth", "takes-hits", "any-exit"].includes(role));
  const exit = roles.includes("exact-exit") && square in HOUSE_SIGNS && look !== "neely";
  return matters || exit ? "faience" : "ivory";
}

/** The drawers that a rule set needs. A label is at the end where the pieces come or go. */
function drawers(layout: Layout): Drawer[] {
  const { goesOff, reversed } = layout;
  const name = has(layout, "capture") ? "captured" : undefined;
  const hasWaiting = layout.hasWaiting || name !== undefined;
  const length = hasWaiting && goesOff ? 4.9 : 10;
  const waiting: Drawer = { place: "waiting", name, start: 0, length, labelLast: reversed };
  const off: Drawer = { place: "off", start: 10 - length, length, labelLast: true };
  return [...(hasWaiting ? [waiting] : []), ...(goesOff ? [off] : [])];
}

function ornament(square: number, roles: readonly Role[], board: Board, look: Look): VNode {
  const house = HOUSE_SIGNS[square];
  const owner = SIDES.find((side) => board[side].homes.includes(square));
  const state = (["held", "locked"] as const).find((state) => board[state]?.includes(square));
  return (
    <>
      {owner && (
        <span class="square-home" data-side={owner} data-look={look} data-filled={board[owner].atHome.includes(square)}>
          <Piece side={owner} look={look} />
        </span>
      )}
      {house && <Glyph {...house} class="square-sign" />}
      {!house && !owner && roles.includes("claim") && <Glyph sign="star" class="square-sign" />}
      {!house && roles.includes("entry") && <Glyph sign="legs" class="square-sign square-entry" />}
      {roles.includes("safe") && <span class="square-safe" />}
      {state && (
        <span class="square-state" data-state={state}>
          <Icon name={state === "held" ? "water" : "hourglass"} />
        </span>
      )}
    </>
  );
}

/** The roles that say what the water does, where it does not wash a piece back to 15. */
const OTHER_WATERS: readonly Role[] = ["holds", "water-restarts"];

/** What one of a square's roles means under a layout. */
export function describeRole(role: Role, layout: Layout): string {
  if (role !== "water") return text.roles[role];
  if (OTHER_WATERS.some((other) => has(layout, other))) return text.isWater;
  return has(layout, "rebirth") ? text.roles.water : text.sentences([text.isWater, text.waterWaits]);
}

function describeSquare(square: number, layout: Layout): string {
  const house = text.houses[square];
  const opening = house ? text.isHouse(square, house) : text.isSquare(square);
  const roles = (layout.roles[square - 1] ?? []).map((role) => describeRole(role, layout));
  return text.sentences([opening, ...(roles.length > 0 ? roles : [text.noRole])]);
}

export const senetSurface = remembered((layout: Layout, look: Look): Surface => {
  const rolesOf = (square: number): readonly Role[] => layout.roles[square - 1] ?? [];
  const { goesOff, reversed } = layout;
  return {
    get name() {
      return text.name;
    },
    look,
    columns: 10,
    cells: SQUARES.map((place) => ({
      place,
      ...centre(place),
      inlay: inlay(rolesOf(place), look, place),
      get title() {
        return text.houses[place];
      },
    })),
    drawers: drawers(layout),
    doors: goesOff || reversed ? [{ at: { u: 9.5, v: 3 + RIM / 2 }, toward: { u: 0, v: reversed ? -1 : 1 } }] : [],
    reversed,
    ornament: ({ place }, board) => ornament(place, rolesOf(place), board, look),
    describeSquare: (square) => describeSquare(square, layout),
  };
});

/** The squares with no rules on them, which is all that a picture shows. */
export const plainSurface = (look: Look = "classic"): Surface =>
  senetSurface({ reversed: false, hasWaiting: false, goesOff: true, roles: [] }, look);
