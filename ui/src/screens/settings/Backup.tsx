import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Failure, Notice, Section, Sheet } from "../../components";
import { call, type Change, type FileData, pickFile, type Restored, saveFile } from "../../platform";
import { announce } from "../../state/announce";
import { useAction, useLoad } from "../../state/load";
import { refreshStart } from "../../state/start";
import { toast } from "../../state/toast";
import { dateAndTime, isolate } from "../../text";
import { text } from "../../text/en/backup";
import { common } from "../../text/en/common";
import { RestoreSheet } from "./RestoreSheet";

type Step =
  | { type: "idle" | "nothing-new" | "undoing" }
  | { type: "failed"; error: unknown }
  | { type: "preview"; file: FileData; changes: Change[] }
  | { type: "restored"; lines: string[] };

function counts(restored: Restored): string[] {
  const kinds = Object.keys(text.restoredCount) as (keyof Restored)[];
  return kinds.filter((kind) => restored[kind] > 0).map((kind) => text.restoredCount[kind](restored[kind]));
}

function UndoSheet({ file, onUndo, onClose }: { file: string; onUndo: () => void; onClose: () => void }): VNode {
  const footer = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button variant="primary" onClick={onUndo}>
        {text.undoConfirm}
      </Button>
    </>
  );
  return (
    <Sheet title={text.undoTitle} onClose={onClose} footer={footer}>
      <p>{text.undoHint}</p>
      <p class="muted small">{text.undoFileHint(isolate(file))}</p>
    </Sheet>
  );
}

export function Backup(): VNode {
  const [step, setStep] = useState<Step>({ type: "idle" });
  const { data: last, reload } = useLoad(() => call("last_restore", {}));
  const run = useAction((error) => setStep({ type: "failed", error }));
  const rest = (): void => setStep({ type: "idle" });

  async function backUp(): Promise<void> {
    rest();
    if (await saveFile("backup", await call("back_up", {}))) toast(text.backedUp);
  }

  async function preview(): Promise<void> {
    rest();
    const file = await pickFile("backup");
    if (!file) return;
    const changes = await call("preview_restore", file);
    if (changes.length > 0) return setStep({ type: "preview", file, changes });
    // There is nothing to ask about, but the file may still show that two devices' learners are the same person.
    await call("restore", file);
    setStep({ type: "nothing-new" });
    announce(text.nothingNew);
  }

  async function restore(file: FileData): Promise<void> {
    const lines = counts(await call("restore", file));
    await refreshStart();
    reload();
    setStep({ type: "restored", lines });
    [text.restored, ...lines].forEach(announce);
  }

  async function undo(): Promise<void> {
    const { kept } = await call("undo_restore", {});
    await refreshStart();
    reload();
    rest();
    toast(text.undone(kept));
  }

  const undoButton = (
    <Button icon="undo" data-hook="undo-restore" onClick={() => setStep({ type: "undoing" })}>
      {text.undo}
    </Button>
  );
  return (
    <Section title={text.title}>
      <Card>
        <p>{text.hint}</p>
        <div class="button-row">
          <Button icon="export" onClick={() => run(backUp)}>
            {text.backUp}
          </Button>
          <Button icon="import" data-hook="restore" onClick={() => run(preview)}>
            {text.restore}
          </Button>
        </div>
        {step.type === "failed" && <Failure error={step.error} />}
        {step.type === "nothing-new" && <Notice tone="good">{text.nothingNew}</Notice>}
        {step.type === "restored" ? (
          <Notice tone="good" actions={undoButton}>
            {[text.restored, ...step.lines].map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Notice>
        ) : (
          last && (
            <Notice actions={undoButton}>
              {text.lastRestore(isolate(last.fileName), dateAndTime(last.restoredAt))}
            </Notice>
          )
        )}
        {!last && <p class="muted small">{text.restoreHint}</p>}
      </Card>
      {step.type === "preview" && (
        <RestoreSheet changes={step.changes} onRestore={() => run(() => restore(step.file))} onClose={rest} />
      )}
      {step.type === "undoing" && last && <UndoSheet file={last.fileName} onUndo={() => run(undo)} onClose={rest} />}
    </Section>
  );
}
