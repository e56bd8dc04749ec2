import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Card, optionsOf, Page, Section, Segmented, TextField, Tile } from "../../components";
import LanguageSheet from "../../components/Languages";
import { browser } from "../../platform";
import { LONGEST_NAME } from "../../state/names";
import { navigate } from "../../state/router";
import { changeSettings, settings } from "../../state/settings";
import { version } from "../../state/start";
import { text as languages } from "../../text/en/languages";
import { names } from "../../text/en/names";
import { text } from "../../text/en/settings";
import { text as teachers } from "../../text/en/teachers";
import { language } from "../../text/language";
import { KeepButton } from "../browser/BrowserNews";
import { Backup } from "./Backup";
import { bind, Preferences } from "../../play/Preferences";

/** The store trims the name, so the field keeps its own copy, with the space between two words. */
function NameField(): VNode {
  const saved = settings.value.playerName;
  const [typed, setTyped] = useState(saved);
  useLayoutEffect(() => setTyped((now) => (now.trim() === saved.trim() ? now : saved)), [saved]);
  const change = (playerName: string): void => {
    setTyped(playerName);
    void changeSettings({ playerName });
  };
  return (
    <TextField label={text.name} placeholder={names.you} maxLength={LONGEST_NAME} value={typed} onChange={change} />
  );
}

function LanguageTile(): VNode {
  const [choosing, setChoosing] = useState(false);
  const detail = <span translate={false}>{language.value.name}</span>;
  return (
    <>
      <Tile icon="globe" title={languages.title} detail={detail} onClick={() => setChoosing(true)} />
      {choosing && <LanguageSheet onClose={() => setChoosing(false)} />}
    </>
  );
}

export default function Settings(): VNode {
  return (
    <Page title={text.title} width="wide">
      <div class="columns">
        <div class="column">
          <LanguageTile />
          <Preferences level={2} />
        </div>
        <div class="column">
          <Section title={text.quick}>
            <Card>
              <NameField />
              <Segmented label={text.level} hint={text.levelHint} options={optionsOf(names.level)} {...bind("level")} />
            </Card>
          </Section>
          <Backup />
          <Tile icon="people" title={teachers.title} detail={teachers.hint} onClick={() => navigate("teachers")} />
          <Section title={text.about}>
            <Card>
              <h3>{text.version(version.value)}</h3>
              <p>{text.promise}</p>
              <p class="muted small">{text.content}</p>
              {browser && <KeepButton browser={browser} />}
              <Button icon="file" onClick={() => navigate("licences")}>
                {text.licences}
              </Button>
            </Card>
          </Section>
        </div>
      </div>
    </Page>
  );
}
