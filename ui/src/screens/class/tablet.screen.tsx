/** A pupil's side of a lesson, in its three steps. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Failure, Loaded, Notice, Page, Section, Select } from "../../components";
import type { Option } from "../../components/fields";
import { call, type Learner, type LearnMap, saveFile } from "../../platform";
import { startGame } from "../../play/setup/draft";
import { useAction, useLoad } from "../../state/load";
import { LONGEST_NAME } from "../../state/names";
import { navigate } from "../../state/router";
import { settings } from "../../state/settings";
import { learners, refreshStart } from "../../state/start";
import { text } from "../../text/en/class";
import { useOpening } from "./opening";

/** The shortest game against Tut, so that it fits in a lesson. */
function playTut(): Promise<void> {
  // The name is stored, so no word of one language joins its parts.
  const you = { name: [...learners.value.join(" & ")].slice(0, LONGEST_NAME).join(""), computer: null };
  const tut = { name: "", computer: settings.value.level };
  return startGame({ kind: "senet", setup: { players: [you, tut], rules: { base: "tut", pieces: 2 } } }, navigate);
}

function Names({ map, me, onChange }: { map: LearnMap; me?: Learner; onChange: () => void }): VNode {
  const run = useAction();
  const change = (command: Promise<unknown>): void => run(() => command.then(refreshStart).finally(onChange));
  const named = map.learners.filter(({ name }) => name);
  const partners = named.filter((other) => other !== me && other.class === me?.class);
  const optionsFor = (all: readonly Learner[]): Option<number | null>[] =>
    all.map(({ id, name }) => ({ value: id, label: name, verbatim: true }));
  return (
    <Card>
      <div class="grid">
        <Select
          label={text.you}
          options={[...(me ? [] : [{ value: null, label: text.chooseName }]), ...optionsFor(named)]}
          value={me?.id ?? null}
          onChange={(id) => id !== null && change(call("choose_learner", { id }))}
        />
        <Select
          label={text.partner}
          hint={text.partnerHint}
          options={[{ value: null, label: text.alone }, ...optionsFor(partners)]}
          value={partners.find(({ isPartner }) => isPartner)?.id ?? null}
          onChange={(id) => change(call("choose_partner", { id }))}
        />
      </div>
      <div class="button-row">
        <Button variant="primary" icon="play" disabled={!me} onClick={() => run(playTut)}>
          {text.playTut}
        </Button>
        <Button icon="book" disabled={!me} onClick={() => navigate("learn")}>
          {text.lessons}
        </Button>
      </div>
    </Card>
  );
}

function HandIn({ me }: { me?: Learner }): VNode {
  const [outcome, setOutcome] = useState<{ error?: unknown }>();
  const run = useAction((error) => setOutcome({ error }));
  async function handIn(): Promise<void> {
    setOutcome(undefined);
    if (await saveFile("class", await call("hand_in", { class: me?.class ?? "" }))) setOutcome({});
  }
  return (
    <Card>
      <p class="muted">{text.handInHint}</p>
      <Button icon="share" disabled={!me} onClick={() => run(handIn)}>
        {text.handIn}
      </Button>
      {outcome && (outcome.error ? <Failure error={outcome.error} /> : <Notice tone="good">{text.handedIn}</Notice>)}
    </Card>
  );
}

export default function Tablet(): VNode {
  const loaded = useLoad(() => call("learn_map", {}));
  const opening = useOpening(loaded.reload);
  return (
    <Page title={text.tablet}>
      <Loaded from={loaded}>
        {(map) => {
          const me = map.learners.find(({ id, name }) => id === map.learner && name);
          const hasClass = map.learners.some((learner) => learner.class);
          return (
            <>
              <Section title={text.first}>
                <Button variant={hasClass ? "secondary" : "primary"} icon="import" onClick={opening.open}>
                  {text.openHandOut}
                </Button>
                {opening.report}
              </Section>
              <Section title={text.second}>
                <Names map={map} me={me} onChange={loaded.reload} />
              </Section>
              <Section title={text.third}>
                <HandIn me={me} />
              </Section>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
