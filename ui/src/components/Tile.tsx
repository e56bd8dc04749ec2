import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import "./Tile.css";

interface TileProps {
  title: string;
  /** The title is a name or comes from a data file, and so is in no catalogue. */
  verbatim?: boolean;
  detail?: ComponentChildren;
  icon?: IconName;
  /** Shown in place of the icon. */
  art?: ComponentChildren;
  /** Shown at the far end, such as stars or a badge. */
  end?: ComponentChildren;
  disabled?: boolean;
  class?: string;
  onClick: () => void;
}

/** A card that acts as one button. The button is its title, whose hit area is stretched over the card. */
export function Tile({ title, verbatim, detail, icon, art, end, class: extra, ...rest }: TileProps): VNode {
  const id = useId();
  return (
    <div class={classes("tile", extra)} data-disabled={rest.disabled}>
      {(art ?? icon) && <span class="tile-art">{art ?? (icon && <Icon name={icon} />)}</span>}
      <span class="tile-text">
        <button
          type="button"
          class="tile-title"
          translate={verbatim ? false : undefined}
          aria-describedby={id}
          {...rest}
        >
          {verbatim ? <bdi>{title}</bdi> : title}
        </button>
        <span class="tile-detail" id={id}>
          {detail}
        </span>
      </span>
      {end}
    </div>
  );
}
