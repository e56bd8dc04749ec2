import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Notice, Page, TextArea, Tile } from "../../components";
import { call, type FileData, type Imported, pickFile, textToFile } from "../../platform";
import { announce } from "../../state/announce";
import { errorText } from "../../state/errors";
import { useAction } from "../../state/load";
import { navigate, remember, replace } from "../../state/router";
import { isolate, sentence } from "../../text";
import { text } from "../../text/en/records";
import { text as saved } from "../../text/en/saved";
import { GameCard } from "../saved/GameCard";
import { canBeReviewed } from "../saved/summary";
import "../../play/records.css";

/** A `file` was opened from outside the app, and is imported at once. `done` is the last import's result. */
interface ImportParams {
  file?: FileData;
  done?: Imported;
}

function Result({ imported: { game, notices, found } }: { imported: Imported }): VNode {
  const { id, summary } = game;
  const over = summary.kind !== "unreadable" && summary.toAct === null;
  return (
    <div class="stack record-result">
      <Notice tone="good">{text.found[found]}</Notice>
      {notices.map((notice, index) => (
        <Notice key={index} tone="warn">
          {sentence(text.notice, notice)}
        </Notice>
      ))}
      <GameCard game={game} />
      <div class="button-row">
        <Button icon="list" onClick={() => navigate("replay", { id })}>
          {saved.stepThrough}
        </Button>
        {canBeReviewed(game) && (
          <Button icon="chart" onClick={() => navigate("review", { id })}>
            {saved.review}
          </Button>
        )}
        <Button variant="primary" icon="play" onClick={() => replace("game", { id })}>
          {over ? saved.open : text.playOn}
        </Button>
      </div>
    </div>
  );
}

export default function Import({ file, done }: ImportParams): VNode {
  const [pasted, setPasted] = useState("");
  const [imported, setImported] = useState(done);
  const [refusal, setRefusal] = useState<{ error: unknown; name?: string }>();
  const run = useAction((error) => setRefusal({ error }));

  async function take(record: FileData | null): Promise<void> {
    if (!record) return;
    setRefusal(undefined);
    try {
      const result = await call("import_game", record);
      remember("import", { done: result });
      setImported(result);
      [text.found[result.found], ...result.notices.map((notice) => sentence(text.notice, notice))].forEach(announce);
    } catch (error) {
      setRefusal({ error, name: record.name });
    }
  }

  useLayoutEffect(() => {
    if (!file) return;
    // Coming back to this screen must not import the file again.
    remember("import", {});
    run(() => take(file));
  }, []);

  useLayoutEffect(() => document.querySelector(".notice-error")?.scrollIntoView({ block: "nearest" }), [refusal]);

  if (imported) {
    return (
      <Page title={text.importTitle}>
        <Result imported={imported} />
      </Page>
    );
  }
  const footer = (
    <Button variant="primary" icon="import" onClick={() => run(() => take(textToFile(pasted)))}>
      {text.importText}
    </Button>
  );
  return (
    <Page title={text.importTitle} footer={footer}>
      <p>{text.importHint}</p>
      <Tile
        icon="file"
        title={text.chooseFile}
        detail={text.chooseFileHint}
        onClick={() => run(async () => take(await pickFile("record")))}
      />
      {refusal && (
        <Notice tone="error">
          <p>
            <strong>{refusal.name ? text.fileRefused(isolate(refusal.name)) : text.refused}</strong>
          </p>
          <p class="selectable">{errorText(refusal.error)}</p>
        </Notice>
      )}
      <TextArea label={text.paste} placeholder={text.example} notation value={pasted} onChange={setPasted} />
    </Page>
  );
}
