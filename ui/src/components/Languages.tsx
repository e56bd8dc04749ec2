import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chooseLanguage, languagesOnOffer } from "../state/language";
import { useAction } from "../state/load";
import { text } from "../text/en/languages";
import { language } from "../text/language";
import { Button } from "./Button";
import "./Languages.css";
import { Sheet } from "./Sheet";

/** A button for each language on offer, by its own name. One tap changes it. */
export function Languages({ onChosen }: { onChosen?: () => void }): VNode {
  const run = useAction();
  const [fetching, setFetching] = useState<string>();
  const choose = (tag: string): void =>
    run(async () => {
      setFetching(tag);
      if (await chooseLanguage(tag)) onChosen?.();
      setFetching(undefined);
    });
  return (
    <div class="languages" role="group" aria-label={text.title}>
      {languagesOnOffer.value.map(({ tag, name }) => {
        const inUse = tag === language.value.tag;
        return (
          <Button
            key={tag}
            icon={tag === fetching ? "hourglass" : inUse ? "check" : undefined}
            lang={tag}
            translate={false}
            aria-pressed={inUse}
            data-autofocus={inUse || undefined}
            onClick={() => choose(tag)}
          >
            {name}
          </Button>
        );
      })}
    </div>
  );
}

export default function LanguageSheet({ onClose }: { onClose: () => void }): VNode {
  return (
    <Sheet title={text.title} class="language-sheet" onClose={onClose}>
      <Languages onChosen={onClose} />
      <p class="muted small">{text.note}</p>
    </Sheet>
  );
}
