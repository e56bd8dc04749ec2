import type { VNode } from "preact";
import { Card, Loaded, Page } from "../../components";
import { Meaning } from "../../features/glossary/Meaning";
import { inOrder } from "../../features/glossary/spellings";
import { call } from "../../platform";
import { useLoad } from "../../state/load";
import { text } from "../../text/en/history";
import { locale } from "../../text/language";

export default function Glossary(): VNode {
  const words = useLoad(() => call("glossary", {}));
  return (
    <Page title={text.glossary} width="wide">
      <p class="muted">{text.glossaryHint}</p>
      <Loaded from={words}>
        {(words) => (
          <dl class="glossary-list">
            {inOrder(words, locale()).map((entry) => (
              <Card key={entry.id}>
                <dt translate={false}>{entry.word}</dt>
                <dd>
                  <Meaning entry={entry} />
                </dd>
              </Card>
            ))}
          </dl>
        )}
      </Loaded>
    </Page>
  );
}
