import type { ComponentChildren, VNode } from "preact";
import { back } from "../state/router";
import { useTitle } from "../state/title";
import { common } from "../text/en/common";
import { IconButton } from "./Button";
import { classes } from "./classes";
import "./Page.css";

interface PageProps {
  title: string;
  /** The title is a name or comes from a data file, and so is in no catalogue. */
  verbatim?: boolean;
  /** Names the screen in the browser's tab, where `title` is shared by many pages. */
  documentTitle?: string;
  /** Icon buttons at the end of the title bar. */
  actions?: ComponentChildren;
  /** Stays in view at the bottom, under the thumb. */
  footer?: ComponentChildren;
  /** "text" is a reading column and "wide" suits grids; "fill" is all the room left, and does not scroll. */
  width?: "text" | "wide" | "fill";
  onBack?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** The frame of a screen: Back, the title, and a body that scrolls. */
export function Page({ title, actions, footer, width = "text", onBack = back, ...props }: PageProps): VNode {
  useTitle(props.documentTitle ?? title);
  return (
    <main class={classes("page", `page-${width}`, props.class)}>
      <header class="page-bar">
        <IconButton icon="back" label={common.back} onClick={() => onBack()} />
        <h1 translate={props.verbatim ? false : undefined}>{props.verbatim ? <bdi>{title}</bdi> : title}</h1>
        <div class="page-actions">{actions}</div>
      </header>
      <div class="page-body" tabIndex={width === "fill" ? undefined : 0}>
        {width === "fill" ? props.children : <div class="page-content">{props.children}</div>}
      </div>
      {footer && <footer class="page-footer">{footer}</footer>}
    </main>
  );
}
