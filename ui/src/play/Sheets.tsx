/** Everything that opens over a game. It loads after the board, which needs none of it. */
import type { VNode } from "preact";
import { Button, type IconName, Sheet, Switch } from "../components";
import LanguageSheet from "../components/Languages";
import { gallery } from "../state/gallery";
import { languagesOnOffer } from "../state/language";
import { text } from "../text/en/game";
import { text as languages } from "../text/en/languages";
import { text as result } from "../text/en/result";
import { text as settings } from "../text/en/settings";
import { ExportSheet } from "./ExportSheet";
import { Moves } from "./Moves";
import { bind } from "./Preferences";
import { ResignSheet } from "./ResignSheet";
import { Result } from "./Result";
import type { Session } from "./session";
import { SettingsSheet } from "./SettingsSheet";
import type { Slots } from "./slots";
import "./sheets.css";

export type SheetName =
  "menu" | "rules" | "moves" | "position" | "export" | "settings" | "keys" | "language" | "resign" | "result";

const MENU = [
  ["rules", "scroll"],
  ["moves", "list"],
  ["position", "sound"],
  ["export", "export"],
  ["settings", "settings"],
  ["keys", "keyboard"],
] as const satisfies readonly (readonly [SheetName, IconName])[];

/** A gallery's visitor gets no files and no settings. */
const OWNERS: readonly SheetName[] = ["export", "settings"];

interface SheetsProps {
  name: SheetName;
  title: string;
  session: Session;
  slots: Slots;
  open: (name?: SheetName) => void;
}

export default function Sheets({ name, title, session, slots, open }: SheetsProps): VNode {
  const { kit, table } = session;
  const game = session.game.value;
  const close = (): void => open();
  switch (name) {
    case "rules":
      return <kit.RulesSheet game={game} onClose={close} />;
    case "resign":
      return <ResignSheet session={session} onClose={close} />;
    case "result":
      return <Result session={session} slots={slots} onClose={close} />;
    case "menu":
      return (
        <Sheet key={name} title={title} onClose={close}>
          <div class="game-menu">
            {MENU.filter(([item]) => !(gallery.value && OWNERS.includes(item))).map(([item, icon]) => (
              <Button key={item} data-item={item} icon={icon} onClick={() => open(item)}>
                {text.menuItems[item]}
              </Button>
            ))}
            {languagesOnOffer.value.length > 1 && (
              <Button data-item="language" icon="globe" onClick={() => open("language")}>
                {languages.title}
              </Button>
            )}
            <div class="game-menu-more" onClick={close}>
              <slots.Outlet name="menu" />
            </div>
            {game.toAct !== null && (
              <Button data-item="resign" icon="flag" onClick={() => open("resign")}>
                {result.resign.open}
              </Button>
            )}
          </div>
          {!game.realSticks && <Switch label={settings.autoThrow} {...bind("autoThrow")} />}
          {!gallery.value && <p class="muted small">{text.alwaysSaved}</p>}
        </Sheet>
      );
    case "moves":
      return (
        <Sheet key={name} title={text.menuItems.moves} onClose={close}>
          <Moves session={session} />
        </Sheet>
      );
    case "position":
      return (
        <Sheet key={name} title={text.position} onClose={close}>
          <div class="stack selectable" data-autofocus>
            {table.describePosition(game).map((paragraph, index) => (
              <p key={index}>{paragraph}</p>
            ))}
          </div>
        </Sheet>
      );
    case "keys":
      return (
        <Sheet key={name} title={text.menuItems.keys} onClose={close}>
          <dl class="game-keys">
            {kit.keys().map(({ keys, does }) => (
              <div key={does}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
          <p class="muted small">{text.keysWait}</p>
        </Sheet>
      );
    case "export":
      return <ExportSheet id={game.id} onClose={close} />;
    case "language":
      return <LanguageSheet onClose={close} />;
    case "settings":
      return <SettingsSheet onClose={close} />;
  }
}
