import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusInto } from "../state/focus";
import { interceptBack } from "../state/router";
import { common } from "../text/en/common";
import { IconButton } from "./Button";
import { classes } from "./classes";
import "./Sheet.css";
import { Toast } from "./Toast";

/** The ids of the open sheets, lowest first. */
export const openSheets = signal<readonly string[]>([]);

interface SheetProps {
  title: string;
  /** The title is a name or comes from a data file, and so is in no catalogue. */
  verbatim?: boolean;
  /** Called for Close, Escape, Back and a tap outside. Without it the sheet cannot be dismissed. */
  onClose?: () => void;
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, at the bottom of a phone's screen. It is open for as long as it is rendered. */
export function Sheet({ title, verbatim, onClose, footer, wide, class: extra, children }: SheetProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    focusInto(element);
    openSheets.value = [...openSheets.peek(), id];
    return () => {
      dialog.current = null;
      element.close();
      openSheets.value = openSheets.peek().filter((open) => open !== id);
    };
  }, []);
  useLayoutEffect(() => onClose && interceptBack(() => close.current?.()), [!onClose]);

  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "sheet-wide", extra)}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape, whatever the page says.
      onClose={() => dialog.current?.showModal()}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose?.()}
    >
      <div class="sheet-bar">
        <h2 id={id} translate={verbatim ? false : undefined}>
          {verbatim ? <bdi>{title}</bdi> : title}
        </h2>
        {onClose && <IconButton icon="close" label={common.close} onClick={() => onClose()} />}
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-footer">{footer}</div>}
      {openSheets.value.at(-1) === id && <Toast />}
      <div class="announcer visually-hidden" aria-live="polite" />
    </dialog>
  );
}
