import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Badge } from "../../components";
import type { SavedGame } from "../../platform";
import { ago } from "../../text";
import { text } from "../../text/en/summary";
import "./GameCard.css";
import { describeGame } from "./summary";

interface GameCardProps {
  game: SavedGame;
  /** A tap anywhere on the card. */
  onOpen?: () => void;
  /** A button in the card's corner. */
  children?: ComponentChildren;
  /** A row under the card's facts. */
  footer?: ComponentChildren;
}

/** A saved game at a glance: its board, who plays, whose turn it is, and when. */
export function GameCard({ game, onOpen, children, footer }: GameCardProps): VNode {
  const id = useId();
  const { players, rules, status, series, picture } = describeGame(game);
  return (
    <div class="saved-card">
      {onOpen && (
        <button
          type="button"
          class="saved-open"
          aria-labelledby={id}
          aria-describedby={`${id}-facts`}
          onClick={onOpen}
        />
      )}
      <div class="saved-picture">{picture}</div>
      <div class="saved-text">
        <p class="tile-title" id={id} translate={game.title ? false : undefined}>
          {game.title ? <bdi>{game.title}</bdi> : players}
        </p>
        <div class="saved-facts" id={`${id}-facts`}>
          {game.title && <p>{players}</p>}
          <p class="saved-when">
            {rules && <span>{rules}</span>}
            <time translate={false}>{ago(game.updatedAt)}</time>
          </p>
          {game.line && <p>{text.parted(game.line.sharedThrows)}</p>}
          <p class="row">
            {status && <Badge tone={game.summary.kind === "unreadable" ? "danger" : "accent"}>{status}</Badge>}
            {series && <Badge tone="gold">{series}</Badge>}
            {game.line && <Badge>{text.line(game.line.number, game.line.lines)}</Badge>}
          </p>
        </div>
      </div>
      {children}
      {footer && <div class="saved-footer">{footer}</div>}
    </div>
  );
}
