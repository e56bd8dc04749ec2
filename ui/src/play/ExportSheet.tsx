import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, Loaded, Sheet } from "../components";
import { call, type FileData, fileToText, saveFile } from "../platform";
import { useAction, useLoad } from "../state/load";
import { toast } from "../state/toast";
import { text } from "../text/en/records";
import "./records.css";

/** Shows a game's record, to save as a file or to copy. */
export function ExportSheet({ id, onClose }: { id: number; onClose: () => void }): VNode {
  const record = useLoad(() => call("export_game", { id }), [id]);
  const shown = useRef<HTMLPreElement>(null);
  const run = useAction();

  async function save(file: FileData): Promise<void> {
    if (await saveFile("record", file)) toast(text.saved);
  }

  async function copy(file: FileData): Promise<void> {
    try {
      await navigator.clipboard.writeText(fileToText(file));
      toast(text.copied);
    } catch {
      // Some web views withhold the clipboard, but still copy a selection.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      toast(document.execCommand("copy") ? text.copied : text.copyByHand);
    }
  }

  const file = record.data;
  const footer = file && (
    <>
      <Button icon="copy" onClick={() => run(() => copy(file))}>
        {text.copy}
      </Button>
      <Button variant="primary" icon="export" onClick={() => run(() => save(file))}>
        {text.saveFile}
      </Button>
    </>
  );
  return (
    <Sheet title={text.exportTitle} onClose={onClose} footer={footer}>
      <p class="muted">{text.exportHint}</p>
      <Loaded from={record}>
        {(file) => (
          <pre
            ref={shown}
            class="record-text selectable"
            dir="ltr"
            translate={false}
            role="region"
            aria-label={text.record}
            tabIndex={0}
          >
            {fileToText(file)}
          </pre>
        )}
      </Loaded>
    </Sheet>
  );
}
