import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Loaded, Page, Section, Segmented, Switch, Toggles } from "../../components";
import type { Option } from "../../components/fields";
import { type Activity, call, type GalleryPlan } from "../../platform";
import { knownLanguages } from "../../state/language";
import { useLoad } from "../../state/load";
import { refreshStart } from "../../state/start";
import { text } from "../../text/en/gallery";
import { type Language, language, languages } from "../../text/language";
import { ACTIVITIES } from "./activities";
import { PinSheet } from "./PinSheet";

const WAITS = [1, 2, 5];

interface PlanProps {
  plan: GalleryPlan;
  onChange: (plan: GalleryPlan) => void;
}

const optionFor = ({ tag, name }: Language): Option<string> => ({ value: tag, label: name, lang: tag });

/** The plan lists first the language that a visit starts in. With none listed, visitors get the owner's. */
function LanguageChoices({ plan, onChange }: PlanProps): VNode {
  const [first = language.value, ...others] = knownLanguages(plan.languages);
  const tags = [first, ...others].map(({ tag }) => tag);
  const offer = (all: string[], lead = first.tag): void =>
    onChange({ ...plan, languages: all.toSorted((a, b) => Number(b === lead) - Number(a === lead)) });
  return (
    <Card>
      <Toggles
        label={text.languages}
        hint={text.languagesHint}
        options={languages.map(optionFor)}
        value={tags}
        onChange={offer}
      />
      {others.length > 0 && (
        <Segmented
          label={text.firstLanguage}
          options={languages.filter(({ tag }) => tags.includes(tag)).map(optionFor)}
          value={first.tag}
          onChange={(lead) => offer(tags, lead)}
        />
      )}
    </Card>
  );
}

function Choices({ plan, onChange }: PlanProps): VNode {
  const offer = (activity: Activity, on: boolean): void => {
    const others = plan.activities.filter((other) => other !== activity);
    onChange({ ...plan, activities: on ? [...others, activity] : others });
  };
  return (
    <div class="columns">
      <div class="column">
        <p>{text.intro}</p>
        <Card>
          <Segmented
            label={text.wait}
            hint={text.waitHint}
            options={WAITS.map((value) => ({ value, label: text.minutes(value) }))}
            value={plan.idleMinutes}
            onChange={(idleMinutes) => onChange({ ...plan, idleMinutes })}
          />
        </Card>
        <LanguageChoices plan={plan} onChange={onChange} />
        <p class="muted">{text.startHint}</p>
      </div>
      <Section title={text.offer}>
        <Card>
          {(Object.keys(ACTIVITIES) as Activity[]).map((activity) => (
            <Switch
              key={activity}
              label={text.activities[activity]}
              hint={text.details[activity]}
              value={plan.activities.includes(activity)}
              onChange={(on) => offer(activity, on)}
            />
          ))}
        </Card>
      </Section>
    </div>
  );
}

/** Asks for the PIN twice, since a mistyped one would shut the owner out. */
function NewPin({ plan, onClose }: { plan: GalleryPlan; onClose: () => void }): VNode {
  const [first, setFirst] = useState<string>();
  const [differed, setDiffered] = useState(false);

  async function repeat(pin: string): Promise<void> {
    setFirst(undefined);
    setDiffered(pin !== first);
    if (pin === first) await call("open_gallery", { plan, pin }).then(refreshStart);
  }

  return first === undefined ? (
    <PinSheet
      title={text.choosePin}
      hint={text.choosePinHint}
      warning={differed ? text.pinsDiffer : undefined}
      onEnter={setFirst}
      onClose={onClose}
    />
  ) : (
    <PinSheet title={text.repeatPin} hint={text.forgotten} onEnter={repeat} onClose={onClose} />
  );
}

export default function GallerySetup(): VNode {
  const last = useLoad(() => call("gallery_plan", {}));
  const [edited, setEdited] = useState<GalleryPlan>();
  const [starting, setStarting] = useState(false);
  const plan = edited ?? last.data;
  const start = (
    <Button variant="primary" large icon="lock" disabled={!plan?.activities.length} onClick={() => setStarting(true)}>
      {text.start}
    </Button>
  );
  return (
    <Page title={text.title} width="wide" footer={start}>
      <Loaded from={last}>{(saved) => <Choices plan={edited ?? saved} onChange={setEdited} />}</Loaded>
      {starting && plan && <NewPin plan={plan} onClose={() => setStarting(false)} />}
    </Page>
  );
}
