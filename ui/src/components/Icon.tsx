import type { VNode } from "preact";
import { classes } from "./classes";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Line drawings on a 24 by 24 grid. */
const PATHS = {
  back: "M19 12H5m6-7-7 7 7 7",
  forward: "M5 12h14m-6-7 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  down: "m5 9 7 7 7-7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4.5 12.5 5 5 10-11",
  plus: "M12 5v14M5 12h14",
  add: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM12 8v8M8 12h8",
  share: "M8.5 9H5.5v12h13V9h-3M12 14.5V2.5M8.5 5.5 12 2l3.5 3.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: ring(5, 12, 1) + ring(12, 12, 1) + ring(19, 12, 1),
  play: "M7 4.5v15l13-7.5z",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  again: "M20 4v5h-5M19.4 9A8 8 0 1 0 20 13",
  home: "m3 11 9-7.5 9 7.5M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6H5M4.5 12H5M4.5 18H5",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  import: "M12 3v12m-5-5 5 5 5-5M4 15v5h16v-5",
  export: "M12 15V3M7 8l5-5 5 5M4 15v5h16v-5",
  file: "M14 3H6v18h13V8zv5h5M9.5 13h6M9.5 17h6",
  settings:
    "M18.8 10.2 21.5 10.5 21.5 13.5 18.8 13.8 18.1 15.5 19.8 17.6 17.6 19.8 15.5 18.1 13.8 18.8 13.5 21.5 10.5 21.5 10.2 18.8 8.5 18.1 6.4 19.8 4.2 17.6 5.9 15.5 5.2 13.8 2.5 13.5 2.5 10.5 5.2 10.2 5.9 8.5 4.2 6.4 6.4 4.2 8.5 5.9 10.2 5.2 10.5 2.5 13.5 2.5 13.8 5.2 15.5 5.9 17.6 4.2 19.8 6.4 18.1 8.5z" +
    ring(12, 12, 3),
  info: ring(12, 12, 9) + "M12 11v5.5M12 7.5v.2",
  question: ring(12, 12, 9) + "M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 16.8v.2",
  warning: "M12 3.5 22 20H2zM12 10v4.5M12 17.2v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  star: "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  clock: ring(12, 12, 9) + "M12 7v5l3.5 2",
  person: ring(12, 8, 4) + "M4.5 20.5a7.5 6 0 0 1 15 0",
  people: ring(9, 8, 3.5) + "M2.5 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15a6 5.5 0 0 1 3.5 5",
  computer: "M5 5h14v11H5zM2 19.5h20",
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.1M10 10h.1M14 10h.1M17.5 10h.1M8 14.3h8",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0z" + ring(12, 12, 3),
  book: "M12 6.5C10 4.8 6.5 4.3 3 5v13.5c3.5-.7 7-.2 9 1.5 2-1.7 5.5-2.2 9-1.5V5c-3.5-.7-7-.2-9 1.5V20",
  scroll:
    "M8 4h10a2.5 2.5 0 0 1 2.5 2.5V8H16V6.5M8 4a2.5 2.5 0 0 0-2.5 2.5V16M16 6.5v11a2.5 2.5 0 0 1-5 0V16H3v1.5A2.5 2.5 0 0 0 5.5 20h8M16 6.5A2.5 2.5 0 0 1 18 4M9 8.5h3.5M9 12h3.5",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  globe: ring(12, 12, 9) + "M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18",
  pyramid: "M12 4 2 19l12 1.5 8-3.5zl2 16.5",
  snake: "M12.5 12a1.5 1.5 0 0 0-3 0 3 3 0 0 0 6 0 4.5 4.5 0 0 0-9.5 0 6.5 6.5 0 0 0 13 0 8 8 0 0 0-14-5.7",
  rosette:
    "M18.9 14.9a3 3 0 0 1-4 4 3 3 0 0 1-5.8 0 3 3 0 0 1-4-4 3 3 0 0 1 0-5.8 3 3 0 0 1 4-4 3 3 0 0 1 5.8 0 3 3 0 0 1 4 4 3 3 0 0 1 0 5.8L5.1 9.1m4-4 5.8 13.8m0-13.8L9.1 18.9m-4-4 13.8-5.8",
  board: "M2.5 6h19v12h-19zM2.5 10h19M2.5 14h19M7.3 6v12M12 6v12M16.7 6v12",
  sticks: "M4 19 6 5M9.7 19.5v-15M14.3 19.5v-15M20 19 18 5",
  path: "M4 5h12.5a3.5 3.5 0 0 1 0 7h-9a3.5 3.5 0 0 0 0 7H20m-3-3 3 3-3 3",
  swap: "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
  water: "m3 9 3-3 3 3 3-3 3 3 3-3 3 3M3 17l3-3 3 3 3-3 3 3 3-3 3 3",
  hit: "M12 3v5M12 16v5M3 12h5M16 12h5M5.6 5.6 9 9M15 15l3.4 3.4M18.4 5.6 15 9M9 15l-3.4 3.4",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  print: "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 13.5h10v7H7z",
  lock: "M5.5 10.5h13v10h-13zM8.5 10.5V7a3.5 3.5 0 0 1 7 0v3.5M12 14.5v2",
  screen: "M3 4.5h18v12H3zM12 16.5v4M8 20.5h8",
  hourglass: "M6 3.5h12M6 20.5h12M7.5 3.5c0 8 9 9 9 17M16.5 3.5c0 8-9 9-9 17",
} satisfies Record<string, string>;

export type IconName = keyof typeof PATHS;

/** These follow the direction of reading. The rest show things, or the board, which never flips. */
const MIRRORED: readonly IconName[] = [
  "back",
  "forward",
  "previous",
  "next",
  "first",
  "last",
  "undo",
  "list",
  "question",
  "chart",
];

/** A decoration the size of the text beside it; that text, or the button's label, says what it means. */
export function Icon({ name, filled }: { name: IconName; filled?: boolean }): VNode {
  return (
    <svg
      class={classes("icon", MIRRORED.includes(name) && "mirrored")}
      viewBox="0 0 24 24"
      fill={filled ? "currentColor" : "none"}
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
