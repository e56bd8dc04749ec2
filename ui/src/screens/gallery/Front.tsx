/** The gallery's own two screens: the invitation that waits for a visitor, and the menu. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton, Tile } from "../../components";
import { Glyph } from "../../components/Glyph";
import { WingedSun } from "../../components/WingedSun";
import { type Activity, call } from "../../platform";
import { focusInto } from "../../state/focus";
import { chooseLanguage, languagesOnOffer } from "../../state/language";
import { useAction, useLoad } from "../../state/load";
import { refreshStart } from "../../state/start";
import { common } from "../../text/en/common";
import { text } from "../../text/en/gallery";
import { fetchLanguage, inLanguage, type Language, language } from "../../text/language";
import { Hero, TOP } from "../home/Hero";
import { ACTIVITIES } from "./activities";
import { useIdle } from "./idle";
import { PinSheet } from "./PinSheet";

function Front({ kind, children }: { kind: string; children: ComponentChildren }): VNode {
  const main = useRef<HTMLElement>(null);
  const [leaving, setLeaving] = useState(false);
  useLayoutEffect(() => void (main.current && focusInto(main.current)), []);
  // A pad that a visitor opened and left must not stay over the invitation.
  useIdle(leaving ? 0.25 : undefined, () => setLeaving(false));
  const leave = (pin: string): Promise<void> => call("close_gallery", { pin }).then(refreshStart);
  return (
    <main ref={main} class={`gallery ${kind}`}>
      {children}
      <IconButton class="gallery-lock" icon="lock" label={text.leave} onClick={() => setLeaving(true)} />
      {leaving && (
        <PinSheet title={text.leave} hint={text.leaveHint} onEnter={leave} onClose={() => setLeaving(false)} />
      )}
    </main>
  );
}

/** The gallery's languages, as far as they could be fetched; until then, the one in use. */
function useInvitedLanguages(): readonly Language[] {
  const offered = languagesOnOffer.value;
  const { data = [] } = useLoad(async () => {
    const fetched = await Promise.allSettled(offered.map(({ tag }) => fetchLanguage(tag)));
    return offered.filter((_, index) => fetched[index]?.status === "fulfilled");
  }, [offered]);
  return data.length > 0 ? data : [language.value];
}

/** It speaks all the gallery's languages at once, and each has a button that starts the visit in it. */
export function Invitation({ onTouch }: { onTouch: () => void }): VNode {
  const run = useAction();
  const invited = useInvitedLanguages();
  const start = (tag: string): void => run(() => chooseLanguage(tag).then(onTouch));
  return (
    <Front kind="gallery-invitation">
      <header>
        <WingedSun />
        <h1>{common.appName}</h1>
        <div class="gallery-taglines">
          {invited.map(({ tag, direction }) => (
            <p key={tag} lang={tag} dir={direction}>
              {inLanguage(tag, () => text.tagline)}
            </p>
          ))}
        </div>
      </header>
      <Hero face={TOP} />
      <div class="gallery-touches">
        {invited.map(({ tag, direction }, index) => (
          <button
            key={tag}
            type="button"
            class="gallery-touch"
            lang={tag}
            dir={direction}
            data-autofocus={index === 0 || undefined}
            onClick={() => start(tag)}
          >
            <span class="button button-primary button-large">{inLanguage(tag, () => text.touch)}</span>
          </button>
        ))}
      </div>
    </Front>
  );
}

export function Menu({ activities, onFinish }: { activities: readonly Activity[]; onFinish: () => void }): VNode {
  const run = useAction();
  return (
    <Front kind="gallery-menu">
      <header>
        <WingedSun />
        <h1>{text.choose}</h1>
      </header>
      <div class="gallery-activities" data-count={activities.length}>
        {activities.map((activity) => (
          <Tile
            key={activity}
            title={text.activities[activity]}
            detail={text.details[activity]}
            art={<Glyph sign={ACTIVITIES[activity].sign} />}
            onClick={() => run(async () => ACTIVITIES[activity].open())}
          />
        ))}
      </div>
      <Button icon="check" data-hook="finish" onClick={onFinish}>
        {text.finished}
      </Button>
    </Front>
  );
}
