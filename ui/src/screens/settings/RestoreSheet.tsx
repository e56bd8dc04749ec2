import type { VNode } from "preact";
import { Button, Icon, Sheet } from "../../components";
import type { Change, ChangeKind, Settings } from "../../platform";
import { isolate } from "../../text";
import { text } from "../../text/en/backup";
import { common } from "../../text/en/common";
import "./RestoreSheet.css";

const ADDITIONS: readonly ChangeKind[] = [
  "game-added",
  "game-parted",
  "game-undeleted",
  "learner-added",
  "lesson-progress",
  "house-rules-added",
  "question-set-added",
  "question-added",
  "question-progress",
  "puzzle-solved",
];

function examples({ kind, count, names }: Change): string {
  const shown = names.map((name) => (kind === "setting" ? text.setting[name as keyof Settings] : isolate(name)));
  return text.names(shown, count - names.length);
}

function ChangeList(props: { title: string; icon: "plus" | "edit"; changes: readonly Change[] }): VNode | null {
  if (props.changes.length === 0) return null;
  return (
    <section class="restore-changes">
      <h3>{props.title}</h3>
      <ul>
        {props.changes.map((change) => (
          <li key={change.kind}>
            <Icon name={props.icon} />
            <div>
              <p>{text.change[change.kind](change.count)}</p>
              {change.names.length > 0 && (
                <p class="muted small" translate={false}>
                  {examples(change)}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface RestoreSheetProps {
  changes: readonly Change[];
  onRestore: () => void;
  onClose: () => void;
}

/** Says what a restore will add and change, before it does. */
export function RestoreSheet({ changes, onRestore, onClose }: RestoreSheetProps): VNode {
  const isAddition = ({ kind }: Change): boolean => ADDITIONS.includes(kind);
  const footer = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button variant="primary" data-hook="confirm" onClick={onRestore}>
        {text.confirm}
      </Button>
    </>
  );
  return (
    <Sheet title={text.previewTitle} onClose={onClose} footer={footer}>
      <ChangeList title={text.adds} icon="plus" changes={changes.filter(isAddition)} />
      <ChangeList title={text.changes} icon="edit" changes={changes.filter((change) => !isAddition(change))} />
      <p class="muted small">{text.previewHint}</p>
    </Sheet>
  );
}
