import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text/en/paper";

/** In points. A long rule card, or a long language, is set smaller until it fits. */
const TYPE_SIZES = { largest: 12, smallest: 6, step: 0.25 };

function fitType(body: HTMLElement): void {
  for (let size = TYPE_SIZES.largest; size >= TYPE_SIZES.smallest; size -= TYPE_SIZES.step) {
    body.style.fontSize = `${size}pt`;
    if (body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth) return;
  }
}

interface LeafProps {
  /** Names the preview for a screen reader. */
  label: string;
  foot: string;
  children: ComponentChildren;
}

/** One printed page. It is laid out at its true size, and on screen is scaled to the room that it has. */
export function Leaf({ label, foot, children }: LeafProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => void (body.current && fitType(body.current));
    fit();
    // A font that arrives late takes a different room.
    document.fonts.addEventListener("loadingdone", fit);
    return () => document.fonts.removeEventListener("loadingdone", fit);
  });
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, paper.current];
    if (!outer || !inner) return;
    const scale = (): void => inner.style.setProperty("--scale", String(outer.clientWidth / inner.offsetWidth));
    const observer = new ResizeObserver(scale);
    observer.observe(outer);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="leaf-frame" role="img" aria-label={text.preview(label)}>
      <div ref={paper} class="leaf">
        <div ref={body} class="leaf-body">
          {children}
        </div>
        <p class="leaf-foot">{foot}</p>
      </div>
    </div>
  );
}
