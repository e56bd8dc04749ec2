import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Failure, Notice, optionsOf, Page, Section, Select, Switch, TextField } from "../../components";
import { setName } from "../../features/quiz/parts";
import { call, type FileData, type QuestionFileHints, type QuestionFileShape } from "../../platform";
import { useAction, useLoad } from "../../state/load";
import { LONGEST_NAME, sameName } from "../../state/names";
import { backTo } from "../../state/router";
import { text } from "../../text/en/question-import";
import { text as questions } from "../../text/en/questions";
import { AsRead, BadRows } from "./AsRead";
import { Columns } from "./Columns";

/** The set that the questions go to: a new one, or any that has the name already. */
function Target({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  const sets = useLoad(() => call("question_sets", {})).data?.sets ?? [];
  // The field stays while a name is typed, even through one that a set has.
  const [isTyping, setTyping] = useState(name === "");
  const options = sets.map((set) => ({ value: set.name, label: setName(set), verbatim: set.name !== "" }));
  const known = options.find(({ value }) => sameName(value, name));
  const isNew = isTyping || !known;
  return (
    <>
      {sets.length > 0 && (
        <Select
          label={text.set}
          options={[{ value: null, label: questions.newSet }, ...options]}
          value={isNew ? null : known.value}
          onChange={(picked) => (setTyping(picked === null), onChange(picked ?? ""))}
        />
      )}
      {isNew && (
        <TextField
          label={questions.setName}
          placeholder={setName({ name: "" })}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={(typed) => (setTyping(true), onChange(typed))}
        />
      )}
    </>
  );
}

interface ReadingProps {
  shape: QuestionFileShape;
  hints: QuestionFileHints;
  onChange: (hints: QuestionFileHints) => void;
}

/** The choices that only some files need. */
function SheetAndLetters({ shape, hints, onChange }: ReadingProps): VNode {
  return (
    <>
      {shape.sheets.length > 1 && (
        <Select
          label={text.sheet}
          options={shape.sheets.map((label, value) => ({ value, label, verbatim: true }))}
          value={hints.sheet ?? shape.sheet}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {shape.hasCodePage && (
        <Select<string | undefined>
          label={text.encoding}
          hint={text.encodingHint}
          options={[{ value: undefined, label: text.ownGuess }, ...optionsOf(text.encodings)]}
          value={hints.encoding}
          onChange={(encoding) => onChange({ ...hints, encoding })}
        />
      )}
    </>
  );
}

/** The columns stay out of sight unless they are unclear, or the teacher asks for them. */
function Pointing(props: ReadingProps & { isUnclear: boolean; ignored: string[] }): VNode {
  const { shape, hints, onChange, isUnclear, ignored } = props;
  const layout = hints.layout ?? shape.layout;
  const keep = (): void => onChange({ ...hints, layout });
  if (!isUnclear && !hints.layout) {
    return (
      <div class="row questions-ignored">
        {ignored.length > 0 && <p class="small muted">{text.ignored(ignored)}</p>}
        <Button icon="swap" data-questions="columns" onClick={keep}>
          {text.changeColumns}
        </Button>
      </div>
    );
  }
  return (
    <Section title={text.columns}>
      <Notice tone={isUnclear ? "warn" : "info"}>{text.unclear}</Notice>
      <Columns columns={shape.columns} layout={layout} onChange={(layout) => onChange({ ...hints, layout })} />
      {!hints.layout && shape.isWhole && <Button onClick={keep}>{text.agree}</Button>}
    </Section>
  );
}

interface PreviewProps {
  file: FileData;
  /** The way on from a file that cannot be read. */
  other: VNode;
  onBack?: () => void;
}

/** A file as it would be imported. Nothing is stored until the teacher agrees. */
export function Preview({ file, other, onBack }: PreviewProps): VNode {
  const [name, setTarget] = useState([...file.name.replace(/\.\w+$/, "").trim()].slice(0, LONGEST_NAME).join(""));
  const [hints, setHints] = useState<QuestionFileHints>({});
  const [keepBoth, setKeepBoth] = useState(false);
  const request = { file, name, hints, keepBoth };
  const { data, error } = useLoad(
    async () => ({ request, ...(await call("preview_questions", request)) }),
    [name, hints, keepBoth],
  );
  // A choice that makes the file unreadable must stay on show, to be taken back.
  const lastShape = useRef(data?.shape);
  const shape = (lastShape.current = data?.shape ?? lastShape.current);
  const run = useAction();
  const report = data?.report;
  const count = report ? report.added + report.updated : 0;
  // What is stored is what was shown, under the name as it is now.
  const store = (): Promise<void> =>
    call("import_question_set", { ...(data?.request ?? request), name }).then(() => backTo("questions"));
  const footer = report && (
    <Button variant="primary" icon="import" data-questions="store" disabled={count === 0} onClick={() => run(store)}>
      {count > 0 ? text.import(count) : text.nothingNew}
    </Button>
  );
  return (
    <Page title={text.title} onBack={onBack} footer={error === undefined ? footer : other}>
      {error !== undefined && <Failure error={error} />}
      {shape && (
        <>
          <Target name={name} onChange={setTarget} />
          <SheetAndLetters shape={shape} hints={hints} onChange={setHints} />
          <Pointing
            shape={shape}
            hints={hints}
            onChange={setHints}
            isUnclear={report === null}
            ignored={report?.ignoredColumns ?? []}
          />
        </>
      )}
      {report && (
        <>
          <BadRows report={report} />
          {(report.updated > 0 || keepBoth) && (
            <Switch
              label={text.keepBoth}
              hint={keepBoth ? undefined : text.replaces(report.updated)}
              value={keepBoth}
              onChange={setKeepBoth}
            />
          )}
          <AsRead all={data.questions} report={report} />
        </>
      )}
    </Page>
  );
}
