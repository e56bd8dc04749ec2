import type { VNode } from "preact";
import { Sign, type SignName } from "../../../play/board";
import { TutFigure } from "../../../features/quiz/Portrait";
import { CEDAR, FAIENCE, Frieze, GameTable, GOLD, GREEN, INK, LAPIS, LINEN, NIGHT } from "../../../components/paint";
import { OCHRE, Papyrus, range, RED } from "../../../components/paint";

/** Columns of signs. They are ornament, and spell nothing. */
function Columns({ x, signs, colour = INK }: { x: number; signs: SignName[][]; colour?: string }): VNode {
  return (
    <g style={{ color: colour }} transform={`translate(${x} 18)`}>
      {signs.map((column, across) => (
        <g key={across} transform={`translate(${across * 26} 0)`}>
          <path d={`M0 0v${column.length * 24}m26 0V0`} stroke={OCHRE} />
          {column.map((sign, down) => (
            <Sign key={down} sign={sign} x={13} y={12 + down * 24} size={19} />
          ))}
        </g>
      ))}
    </g>
  );
}

/** Someone on a chair, facing right, with one hand stretched out. */
function Seated({ x, who }: { x: number; who: "queen" | "man" | "woman" }): VNode {
  const skin = who === "man" ? "#b5622f" : "#dc9f5e";
  return (
    <g transform={`translate(${x} 0)`} stroke={INK} stroke-width="0.8">
      <path
        d="M2 74q-5-1-5 3l4 33v5h3l-2 14 2 9-2 6h9l-3-5 1-10 3-14h25l1 14-1 9-1 6h9l-3-5 1-24h3v-6H7z"
        fill={CEDAR}
      />
      <path d="M6 106h41v4H6z" fill={RED} />
      <path d="m52 132-1 12h24q0-2-5-3l-9-4v-5z" fill={skin} />
      <path d="m35 62 15 17 19-8 7-1 5 3-1 2-5-1-4 2-20 11q-3 0-5-2L32 71z" fill={skin} />
      <path d="M22 50h9v12h-9z" fill={skin} />
      <path d="M10 64q1-5 8-5h17q6 1 6 6l-3 9-5 15q12 3 25 5 7 2 7 9l-1 32H47l2-28H20q-9-2-7-12l4-11z" fill={LINEN} />
      <path d="M24 92q14 7 32 7m-34-1q16 5 34 5l-3 29m7-28-1 28" fill="none" stroke={OCHRE} stroke-width="0.5" />
      <path d="m17 86 16 1v3l-17-1z" fill={RED} />
      <path d="M11 62q-3 3-2 8l5 18q1 3 5 3l23 3 9 1q2-2-1-4l-8-2-21-5-3-17z" fill={skin} />
      <path d="m37 88-1 5m27-19 2 4" stroke={GOLD} stroke-width="3" stroke-linecap="butt" />
      <path d="M14 60q1 14 13 14t12-14l-8-2q-4 5-9 0z" fill={GOLD} />
      <path d="M18 61q2 9 9 9t8-9" fill="none" stroke={FAIENCE} stroke-width="2.5" />
      <path d="M24 33h13q2 4 1.5 7l3 6-2.5 1 .5 2-1 1 .3 1.5q0 4-4 3.5l-11-3z" fill={skin} />
      <path d="M30 41q3-2.5 6.5 0-3 1.8-6.5 0z" fill={LINEN} stroke-width="0.6" />
      <path d="M34 40.8h.1" stroke-width="2" />
      <path d="M29 38q4-2 8-.5M30 41h-3" fill="none" />
      <path
        d={`M38 35q-2-8-13-8-14 0-14 15l${who === "man" ? "-1 14q8 3 16-2l1-13" : "-2 26q5 2 10 0l2-10 1 14h6l-1-31"}q1-5 11-6z`}
        fill={INK}
      />
      {who === "queen" && (
        <g fill={GOLD} stroke-width="0.6">
          <path d="M18 22h14l-1 6H19zM37 35q-3-9-13-8Q11 27 7 40l10-3q-2 12 1 21 7-9 8-22zM35 31q5-1 5-5 3 0 4 3l-2-1q0 5-5 6z" />
          <path d="M22 32q-3 10-2 20m-1-19-8 4" fill="none" stroke={LAPIS} />
        </g>
      )}
      {who === "woman" && <path d="M12 37q11-6 24-4" fill="none" stroke={FAIENCE} stroke-width="2.5" />}
    </g>
  );
}

/** A shelter of reeds. */
function Booth({ x, width }: { x: number; width: number }): VNode {
  const frame = `M${x} 144V15h${width}v129`;
  return (
    <g fill="none" stroke-linecap="butt" stroke-linejoin="miter">
      <path d={frame} fill={LINEN} fill-opacity="0.4" stroke={INK} stroke-width="6.5" />
      <path d={frame} stroke={GREEN} stroke-width="5" />
      <path d={frame} stroke={GOLD} stroke-width="5" stroke-dasharray="2 1 2 16" />
    </g>
  );
}

export function Nefertari(): VNode {
  return (
    <>
      <Papyrus floor />
      <Booth x={66} width={188} />
      <GameTable x={156} top={93} />
      <Seated x={86} who="queen" />
      <Columns x={18} signs={[["vulture", "nefer", "ankh", "reed", "lotus"]]} />
      <Columns x={276} signs={[["eye", "board", "djed", "feather", "shen"]]} />
    </>
  );
}

export function Ani(): VNode {
  return (
    <>
      <Papyrus floor />
      <Booth x={22} width={228} />
      <GameTable x={170} top={93} />
      <Seated x={36} who="woman" />
      <Seated x={100} who="man" />
      <Columns x={273} signs={[["scribe", "reed", "ripple", "chick", "ba"]]} />
    </>
  );
}

/** A man on the ground with one knee up, facing right, who reaches for a piece. */
function Kneeling(): VNode {
  return (
    <g fill="#b5622f" stroke={INK} stroke-width="0.8">
      <path d="m30 86 17 12 19-5 8-1 4 3-2 2-5-1-4 2-20 8q-3 1-5-1l-15-10z" />
      <path d="M-2 144q-2-6 6-8l38-2q8 1 8 6t-6 4z" />
      <path d="M20 122l22-13q7-3 9 4l3 24 11 4q4 1 4 3H47l-4-22-14 14z" />
      <path d="M16 74h9v12h-9z" />
      <path d="M3 89q1-6 9-6h17q7 1 7 7l-7 14-2 14H12l-2-14z" />
      <path d="M11 116h17l9-4 7 11-9 9 1 7H10q-6-10 1-23z" fill={LINEN} />
      <path d="M11 119h16m-9 3q6 8 17 10m-10-13 10 10" fill="none" stroke={OCHRE} stroke-width="0.6" />
      <path d="M5 86q-4 3-3 8l5 17q1 3 5 3l17-4 8-4q1-3-3-3l-7 2-14 1-2-16z" />
      <path d="M9 84q1 12 12 12t11-12l-7-2q-4 5-9 0z" fill={FAIENCE} />
      <path d="M13 85q2 7 8 7t7-7" fill="none" stroke={GOLD} stroke-width="2" />
      <path d="M18 57h13q2 4 1.5 7l3 6-2.5 1 .5 2-2.5 1 1.8 1.5q0 4-4 3.5l-11-3z" />
      <path d="M24 65q3-2.5 6.5 0-3 1.8-6.5 0z" fill={LINEN} stroke-width="0.6" />
      <path d="M28 64.8h.1" stroke-width="2" />
      <path d="M23 61.5q4-1.5 8 .5M24 65h-3" fill="none" />
      <path d="M32 59q-2-8-13-8-13 0-13 14l1 10q6 3 13 0l1-10q1-5 11-6z" fill={INK} />
    </g>
  );
}

/** A speech bubble, whose signs are ornament. Its tail is at the lower left. */
function Speech({ signs }: { signs: SignName[] }): VNode {
  return (
    <g style={{ color: INK }}>
      <path
        d="M62 14h82q8 0 8 8v16q0 8-8 8h-30L98 62l3-16H62q-8 0-8-8V22q0-8 8-8z"
        fill={LINEN}
        stroke={INK}
        stroke-width="0.8"
      />
      {signs.map((sign, index) => (
        <Sign key={sign} sign={sign} x={70 + index * 22} y={30} size={19} />
      ))}
    </g>
  );
}

export function Meir(): VNode {
  return (
    <>
      <Papyrus floor />
      <GameTable x={127} top={112} />
      <g transform="translate(56 0)">
        <Kneeling />
      </g>
      <Speech signs={["joy", "heart", "eye", "piece"]} />
      <g transform="matrix(-1 0 0 1 320 0)">
        <g transform="translate(56 0)">
          <Kneeling />
        </g>
        <Speech signs={["man", "legs", "board", "chick"]} />
      </g>
      <Columns x={12} signs={[["reed", "ankh", "lotus", "nefer", "djed"]]} />
      <Columns x={282} signs={[["ripple", "feather", "scribe", "wheat", "shen"]]} />
    </>
  );
}

export function Lion(): VNode {
  return (
    <>
      <Papyrus floor />
      <GameTable x={127} top={104} />
      <g stroke={INK} stroke-width="0.8">
        <path d="M40 120h44v5h-4v19h-4v-19H48v19h-4v-19h-4zm196 0h44v5h-4v19h-4v-19h-28v19h-4v-19h-4z" fill={CEDAR} />
        <path d="M52 116q-24 2-24-16t-6-20" fill="none" stroke={OCHRE} stroke-width="3" />
        <path d="M24 82q-9 0-9-9 9 0 9 9z" fill={CEDAR} />
        <g fill="#dfa445">
          <path d="m84 72 22 8 20-4q7 0 6 5-1 3-7 4l-20 4-26-6z" />
          <path d="M62 66q-14 24-13 44 1 10 12 10h28l-3 24h22q1-5-10-6l5-25q0-9-19-11l6-30z" />
          <path d="M70 82q5 14 14 15l24 3q7 0 6-4t-7-4l-19-4-6-10" />
          <path d="M92 32q-24-10-34 12-6 14-2 30l6-3 2 11 7-5 6 11 5-8 8 5q8-14 6-27z" fill={CEDAR} />
          <path d="M82 38q10-5 18 1l14 9q2 4 0 8l-4 2q0 7-8 7-22-1-20-27z" />
          <circle cx="81" cy="36" r="5" />
        </g>
        <path d="m110 46 5 2-1 4zM95 44q3-2 6 1-4 1-6-1z" fill={INK} />
        <path d="M110 58q-8 2-12-3" fill="none" />
        <g fill="#c27a45">
          <path d="m243 76-22 8-24-4-4 3 3 2 26 6 25-5z" />
          <path d="M244 50q4 14-4 26-3 10 3 28-18 2-20 10l5 26-5 4h10l1-24h26q11 0 11-10l7-5-7-2q-3-22-13-32l-3-25z" />
          <path d="M256 44q-3-8-12-7-5 2-19 14-1 5 4 5l17-1q10-2 10-11zM254 41q6-8 15-7-3 9-14 10z" />
        </g>
        <path d="M241 80q-1 12 5 24l6-1q-6-12-6-25z" fill={LINEN} stroke="none" />
        <path d="M246 37q-3-10 5-16t3-9m-4 25q0-8 7-13t5-9" fill="none" stroke-width="2" />
        <path d="M242 44h.1M226 52h.1" stroke-width="2.8" />
      </g>
    </>
  );
}

export function Tut(): VNode {
  const left: SignName[][] = [
    ["reed", "board", "ripple", "ankh", "crook"],
    ["sun", "scarab", "threeStrokes", "djed", "shen"],
  ];
  const right: SignName[][] = [
    ["falcon", "cobra", "vulture", "crown", "nefer"],
    ["eye", "lotus", "jackal", "piece", "star"],
  ];
  return (
    <>
      <rect width="320" height="160" fill={NIGHT} />
      {range(3).map((ring) => (
        <circle key={ring} cx="160" cy="76" r={56 + ring * 13} fill={FAIENCE} opacity="0.14" />
      ))}
      <Columns x={16} signs={left} colour={GOLD} />
      <Columns x={252} signs={right} colour={GOLD} />
      <g transform="translate(88 8) scale(0.72)">
        <TutFigure mood="calm" />
      </g>
      <Frieze y={3} />
    </>
  );
}
