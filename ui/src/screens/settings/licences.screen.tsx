import type { VNode } from "preact";
import { useState } from "preact/hooks";
import app from "../../../../LICENSE?raw";
import arabic from "../../assets/arabic/OFL.txt?raw";
import font from "../../assets/signs/OFL.txt?raw";
import { Card, Page, Section } from "../../components";
import { text } from "../../text/en/settings";
import "./licences.css";

interface Library {
  name: string;
  licence: string;
  source: string;
  text: string;
}

/** `scripts/package` and `scripts/web` write the list of their own libraries. A plain build from source has none. */
const [libraries] = Object.values(
  import.meta.glob<Library[]>("@notices/notices.json", { eager: true, import: "default" }),
);

/** The licences break their lines for a terminal, which reads badly on a phone. */
function Terms({ of }: { of: string }): VNode {
  const paragraphs = of
    .replace(/[-=]{5,}/g, "")
    .trim()
    .split(/\n\s*\n/);
  return (
    <div class="stack small selectable" lang="en" dir="ltr" translate={false}>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

function LibraryTerms({ library }: { library: Library }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="library" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary dir="ltr" translate={false}>
        <b>{library.name}</b> <span class="muted small">{library.licence}</span>
      </summary>
      {open && <Terms of={`${library.source}\n\n${library.text}`} />}
    </details>
  );
}

export default function Licences(): VNode {
  return (
    <Page title={text.licences}>
      {Object.entries({ app, font, arabic }).map(([part, licence]) => (
        <Section key={part} title={text.licenceOf[part as keyof typeof text.licenceOf]}>
          <Card>
            <Terms of={licence} />
          </Card>
        </Section>
      ))}
      {libraries && (
        <Section title={text.libraries}>
          <Card>
            <div>
              {libraries.map((library) => (
                <LibraryTerms key={library.name} library={library} />
              ))}
            </div>
          </Card>
        </Section>
      )}
    </Page>
  );
}
