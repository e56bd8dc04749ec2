import type { VNode } from "preact";
import { Card, optionsOf, Section, Segmented, Switch } from "../components";
import type { Settings } from "../platform";
import { canVibrate } from "../platform/device";
import { changeSettings, settings } from "../state/settings";
import { text } from "../text/en/settings";

/** Ties a field to a setting. */
export function bind<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange: (to: Settings[Key]) => void } {
  return { value: settings.value[key], onChange: (to) => void changeSettings({ [key]: to }) };
}

/** The settings that matter during a game. `level` is that of their headings. */
export function Preferences({ level }: { level: 2 | 3 }): VNode {
  return (
    <>
      <Section title={text.pace} level={level}>
        <Card>
          <Segmented label={text.speed} hint={text.speedHint} options={optionsOf(text.speeds)} {...bind("speed")} />
          <Switch label={text.autoThrow} hint={text.autoThrowHint} {...bind("autoThrow")} />
          <Switch label={text.autoForcedMoves} hint={text.autoForcedMovesHint} {...bind("autoForcedMoves")} />
          {settings.value.autoForcedMoves && (
            <Switch label={text.autoExtraThrows} hint={text.autoExtraThrowsHint} {...bind("autoExtraThrows")} />
          )}
          <Switch label={text.confirmMoves} hint={text.confirmMovesHint} {...bind("confirmMoves")} />
        </Card>
      </Section>
      <Section title={text.look} level={level}>
        <Card>
          <Segmented label={text.theme} options={optionsOf(text.themes)} {...bind("theme")} />
          <Switch label={text.sound} {...bind("sound")} />
          {canVibrate() && <Switch label={text.vibration} hint={text.vibrationHint} {...bind("vibration")} />}
          <Switch label={text.squareNumbers} {...bind("squareNumbers")} />
        </Card>
      </Section>
      <Section title={text.help} level={level}>
        <Card>
          <Switch label={text.teaching} hint={text.teachingHint} {...bind("teaching")} />
          <Switch label={text.moveMarks} hint={text.moveMarksHint} {...bind("moveMarks")} />
          <Switch label={text.winBar} hint={text.winBarHint} {...bind("winBar")} />
          <Switch label={text.mistakeWarning} hint={text.mistakeWarningHint} {...bind("mistakeWarning")} />
        </Card>
      </Section>
    </>
  );
}
