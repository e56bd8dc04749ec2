import type { VNode } from "preact";
import { deferred } from "../../components/deferred";
import type { GameView, SenetParts } from "../../platform";
import { Piece } from "../../play/board";
import { boxKit } from "../../play/board/boxKit";
import type { Cast } from "../../play/cast";
import { board } from "../../text/en/board";
import { text as decision } from "../../text/en/decision";
import { text as firstGame } from "../../text/en/first-game";
import { text } from "../../text/en/game";
import { senetSurface } from "./board/surface";
import { cover } from "./cover";

const endsInAfterlife = (game: GameView): boolean =>
  Boolean(game.lastTurn?.events.some((event) => event.type === "afterlife"));

function Outcome({ game, cast }: { game: GameView; cast: Cast<SenetParts> }): VNode {
  const { score, sides, ruleSet, series } = game;
  // One game against the computer is just won, unless the points decide it.
  const countsPoints =
    series !== null || ruleSet.facts.points === "pieces-off" || game.players.every((player) => !player.computer);
  return (
    <>
      {endsInAfterlife(game) && <p class="game-result-line">{board.events.afterlife}</p>}
      {score && countsPoints && (
        <div class="game-points">
          {sides.map((side) => {
            const parts = score.parts.filter((part) => part.side === side);
            if (!side || parts.length === 0) return null;
            return (
              <section key={side}>
                <h3>
                  <span class="game-medal">
                    <Piece side={side} look={ruleSet.facts.look} />
                  </span>
                  {text.scored(cast.side(side), score.points[side])}
                </h3>
                <dl>
                  {parts.map(({ reason, count, points }) => (
                    <div key={reason}>
                      <dt>{text.scoreParts[reason](count)}</dt>
                      <dd>{points}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            );
          })}
        </div>
      )}
    </>
  );
}

export default boxKit<SenetParts>({
  ...cover,
  surface: ({ ruleSet }) => senetSurface(ruleSet.layout, ruleSet.facts.look),
  dice: ({ ruleSet }) => ruleSet.facts.thrown,
  aim: ({ ruleSet: { layout, facts } }) =>
    firstGame.aims[facts.points === "pieces-off" ? "most" : layout.goesOff ? "off" : "homes"],
  RulesSheet: deferred(async () => ({ default: (await import("./rules/RulesSheet")).RulesSheet })),
  Outcome,
  resultSign: (game) => (endsInAfterlife(game) ? "sunBoat" : undefined),
  opening: ({ phase }) => (phase.type === "throw-off" ? text.status.throwOffRule : ""),
  askForThrow({ phase, lastTurn }, who) {
    if (lastTurn?.events.some((event) => event.type === "tries")) return decision.throwForFour(who);
    return phase.type === "throw-off" ? text.status.throwOff(who) : undefined;
  },
  addons: [
    () => import("../../features/coach/Coach"),
    () => import("./teaching/Teaching"),
    () => import("./tut/Tut"),
    () => import("../../features/journey/Addon"),
  ],
});
