import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  askBeyondPieces,
  Board,
  castFor,
  PickerControls,
  shapeOf,
  Sticks,
  stopLabel,
  useAnimator,
  usePicker,
} from "../../play/board";
import { type BoxKit, type BoxParts, isBoxKit } from "../../play/board/boxKit";
import { loadKit } from "../../games";
import { Button, IconButton, Loaded, Page } from "../../components";
import {
  type Advice,
  call,
  CommandError,
  type Exercise as Opened,
  type ExerciseName,
  type ExerciseResult,
} from "../../platform";
import { announce } from "../../state/announce";
import { useAwake } from "../../state/device";
import { showError } from "../../state/errors";
import { useAction, useLoad } from "../../state/load";
import { coach } from "../../text/en/coach";
import { common } from "../../text/en/common";
import { text as decision } from "../../text/en/decision";
import { GradeBadge } from "../../features/coach/GradeBadge";
import { SidePiece } from "../../features/coach/SidePiece";
import { adviceText, arrowsOf, playName, squaresOf } from "../../features/coach/words";
import "./exercise.css";

interface ExerciseProps {
  exercise: ExerciseName;
  title: string;
  /** The way on, once it is solved. */
  onward: ComponentChildren;
  onBack?: () => void;
}

type Task = Opened<BoxParts> & { kit: BoxKit };

/** The throw to play, unless the decision is about saved throws or the water. */
const throwOf = ({ choices: { saved, water, split, distance } }: Task): number | undefined =>
  (saved ?? water) ? undefined : (split ?? distance);

function situation(task: Task): string {
  const [{ side, saved }, thrown] = [task.choices, throwOf(task)];
  if (thrown) return coach.exercise.task[shapeOf(side, task.kit.surface(task).look)](thrown);
  return saved ? decision.task.saved(saved) : decision.task.water;
}

type Stage =
  { type: "asking" } | { type: "shown"; advice: Advice } | ({ type: "right" | "wrong"; play: string } & ExerciseResult);

/** A play that ties with the coach's is the best too, but the coach's reasons are not about it. */
function isAdvised(stage: Stage): stage is Stage & { advice: Advice } {
  return stage.type === "shown" || (stage.type === "right" && stage.play === stage.advice.play);
}

/** A heading, then what to say under it. */
function words(stage: Stage, task: Task, sawAnswer: boolean): string[] {
  switch (stage.type) {
    case "asking":
      return [coach.exercise.find, situation(task)];
    case "shown":
      return [coach.best(playName(stage.advice.play)), ...adviceText(stage.advice), coach.exercise.playIt];
    case "wrong":
      return [coach.exercise.wrong, coach.exercise.cost(playName(stage.play), stage.judgement.loss)];
    case "right":
      if (stage.judgement.grade !== "best")
        return [coach.exercise.good, coach.exercise.nearly(playName(stage.advice.play))];
      if (sawAnswer) return [coach.exercise.followed];
      return [coach.exercise.solved, ...(isAdvised(stage) ? adviceText(stage.advice) : [])];
  }
}

function Attempt({ exercise, task, onward }: Omit<ExerciseProps, "title"> & { task: Task }): VNode {
  const { kit, board, choices } = task;
  const [surface, cast] = [kit.surface(task), castFor(choices.side)];
  const [stage, setStage] = useState<Stage>({ type: "asking" });
  const [sawAnswer, setSawAnswer] = useState(false);
  const run = useAction();
  useAwake();
  const animator = useAnimator({ surface, board, cast });
  const picker = usePicker({ animator, onPlay: (play) => void attempt(play) });

  function begin(next: Stage = { type: "asking" }): void {
    animator.show(board);
    picker.offer(choices);
    setStage(next);
  }

  async function attempt(play: string): Promise<void> {
    try {
      const result = await call("try_exercise", { exercise, play });
      if (await animator.play(result.events, result.board)) {
        setStage({ type: result.solved ? "right" : "wrong", play, ...result });
      }
    } catch (error) {
      showError(error);
      begin();
    }
  }

  const reveal = (): void =>
    run(async () => {
      begin({ type: "shown", advice: await call("exercise_answer", { exercise }) });
      setSawAnswer(true);
    });
  const isUnearned = sawAnswer && stage.type === "right" && exercise.type === "puzzle";
  const said = [...words(stage, task, sawAnswer), ...(isUnearned ? [coach.exercise.shown] : [])];
  const [heading, ...lines] = said;
  useLayoutEffect(() => picker.offer(choices), []);
  useLayoutEffect(() => said.forEach(announce), [stage]);

  const [remark, offered, inRemainder] = [picker.remark.value, picker.choices.value, picker.inRemainder.value];
  const [{ asked }, thrown] = [picker, throwOf(task)];
  const prompt = stage.type === "asking" && asked && askBeyondPieces(asked, cast.side(choices.side));
  return (
    <div class="exercise" data-stage={stage.type}>
      <div class="exercise-board">
        <Board
          surface={surface}
          side={choices.side}
          cast={cast}
          pieces={animator}
          picker={picker}
          lit={isAdvised(stage) ? squaresOf(stage.advice.merits) : []}
          arrows={stage.type === "shown" && offered ? arrowsOf(stage.advice.play) : []}
        />
      </div>
      <div class="exercise-sticks">
        {thrown && <Sticks device={kit.dice(task)} thrown={{ value: thrown, number: 0 }} />}
      </div>
      <div class="exercise-text" role="group" aria-label={heading} tabIndex={0}>
        <h2>
          {stage.type === "asking" && <SidePiece side={choices.side} look={surface.look} />}
          {heading}
        </h2>
        {"judgement" in stage && !sawAnswer && <GradeBadge grade={stage.judgement.grade} />}
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {remark ? <p data-tone={remark.tone}>{remark.text}</p> : prompt && <p data-tone="prompt">{prompt}</p>}
      </div>
      <div class="exercise-buttons">
        {asked?.choices.stop && (
          <Button data-hook="stop" onClick={() => picker.stop()}>
            {stopLabel(asked)}
          </Button>
        )}
        {offered && <PickerControls picker={picker} />}
        {(stage.type === "wrong" || inRemainder) && (
          <Button
            variant="primary"
            data-hook="again"
            data-autofocus
            onClick={() => begin(stage.type === "shown" ? stage : undefined)}
          >
            {common.tryAgain}
          </Button>
        )}
        {(stage.type === "wrong" || (stage.type === "asking" && !inRemainder)) && (
          <Button data-hook="answer" onClick={reveal}>
            {coach.exercise.answer}
          </Button>
        )}
        {stage.type === "right" && onward}
      </div>
    </div>
  );
}

async function open(exercise: ExerciseName): Promise<Task> {
  const task = await call("open_exercise", { exercise });
  const kit = await loadKit(task.kind);
  if (!isBoxKit(kit)) throw new CommandError({ type: "not-found" });
  return { ...(task as Opened<BoxParts>), kit };
}

/** A screen with one decision to try. A wrong play is played out, so that its result can be seen. */
export function Exercise(props: ExerciseProps): VNode {
  const loaded = useLoad(() => open(props.exercise));
  const [showRules, setShowRules] = useState(false);
  const task = loaded.data;
  const actions = task && <IconButton icon="book" label={coach.exercise.rules} onClick={() => setShowRules(true)} />;
  return (
    <Page
      title={props.title}
      width={loaded.error === undefined ? "fill" : "text"}
      actions={actions}
      onBack={props.onBack}
    >
      <Loaded from={loaded}>{(task) => <Attempt {...props} task={task} />}</Loaded>
      {showRules && task && <task.kit.RulesSheet game={task} onClose={() => setShowRules(false)} />}
    </Page>
  );
}
