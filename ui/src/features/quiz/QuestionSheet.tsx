import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Failure, Icon, Sheet } from "../../components";
import { type AnsweredQuestion, type AnswerOutcome, appError, call } from "../../platform";
import type { GameUpdate, GameView, QuestionView } from "../../platform";
import { playSound } from "../../sound";
import { announce } from "../../state/announce";
import { useAction, useLoad } from "../../state/load";
import { keyOf } from "../../state/keys";
import { isolate } from "../../text";
import { text } from "../../text/en/quiz";
import { Explanation, Speech } from "./parts";

/** The keys that pick an answer. The style sheet letters the answers to match. */
const KEYS = ["a", "b", "c", "d", "e", "f"];

/** The answer whose mark was typed, with or without its accent or hamza; or else the answer of that Latin key. */
function answerFor(event: KeyboardEvent): number {
  const bare = (letter: string): string =>
    letter
      .normalize("NFD")
      .replace(/[\p{M}\p{Lm}]/gu, "")
      .toLowerCase();
  const marked = text.letters.map(bare).indexOf(bare(event.key));
  return marked >= 0 ? marked : KEYS.indexOf(keyOf(event));
}

/** One of Tut's lines, and another at the player's next throw. */
const lineFor = (game: GameView, lines: readonly string[]): string =>
  lines[(game.id + (game.throws >> 1)) % lines.length] ?? "";

function askingLine(game: GameView, question: QuestionView): string {
  if (question.learner) return text.tut.yours(isolate(question.learner));
  if (question.again) return lineFor(game, text.tut.again);
  const lead = game.board.cones.off - game.board.reels.off;
  const remarks = lead !== 0 && (game.throws >> 1) % 4 === 0;
  return lineFor(game, remarks ? text.tut[lead > 0 ? "losing" : "winning"] : text.tut.asking);
}

function Asking(props: { question: QuestionView; onAnswer: (answer: number) => void }): VNode {
  const { question, onAnswer } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { ctrlKey, metaKey, altKey, repeat } = event;
    const answer = answerFor(event);
    if (answer >= 0 && answer < question.answers.length && !(ctrlKey || metaKey || altKey || repeat)) onAnswer(answer);
  };
  return (
    <div class="quiz-body" translate={false} onKeyDown={onKeyDown}>
      <h3 class="quiz-question quiz-written" dir="auto" tabIndex={-1} data-autofocus>
        {question.text}
      </h3>
      <div class="quiz-answers">
        {question.answers.map((answer, index) => (
          <Button key={answer} class="quiz-answer" aria-keyshortcuts={KEYS[index]} onClick={() => onAnswer(index)}>
            <span class="quiz-mark" data-letter={text.letters[index]} aria-hidden="true" />
            <bdi class="quiz-written">{answer}</bdi>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** An answered question: the right answer, the player's if it was another, and why. */
export function Verdict({ answered }: { answered: AnsweredQuestion }): VNode {
  const { question, chosen, right } = answered;
  const row = (place: number, good: boolean): VNode => (
    <p class="quiz-answer" data-good={good}>
      <span class="quiz-mark" role="img" aria-label={good ? text.rightAnswer : text.yourWrongAnswer}>
        <Icon name={good ? "check" : "close"} />
      </span>
      <bdi class="quiz-written" translate={false}>
        {question.answers[place]}
      </bdi>
    </p>
  );
  return (
    <div class="quiz-body">
      <h3 class="quiz-question quiz-written" dir="auto" translate={false}>
        {question.text}
      </h3>
      <div class="quiz-answers">
        {chosen !== right && row(chosen, false)}
        {row(right, true)}
      </div>
      <Explanation {...answered} />
    </div>
  );
}

interface SheetProps {
  game: GameView;
  /** Called once the explanation has been read. */
  onDone: (update: GameUpdate) => void;
  onPutAside: () => void;
}

export function QuestionSheet({ game, onDone, onPutAside }: SheetProps): VNode | null {
  const { id, revision, phase } = game;
  const [outcome, setOutcome] = useState<AnswerOutcome>();
  const [failure, setFailure] = useState<unknown>();
  const run = useAction(setFailure);

  /** If the game has moved on behind the screen, the screen follows it. */
  const catchUp = async (error: unknown): Promise<undefined> => {
    if (appError(error).type !== "stale") throw error;
    onDone({ game: await call("open_game", { id }), events: [], turns: [] });
  };
  const asked = useLoad(() => call("ask_question", { id, revision }).catch(catchUp));
  const answer = async (answer: number): Promise<void> => {
    const given = await call("answer_question", { id, revision, answer }).catch(catchUp);
    if (!given) return;
    const { question, chosen, right, explanation } = given.answered;
    setOutcome(given);
    playSound(chosen === right ? "off" : "no");
    announce(
      chosen === right ? text.spoken.right(explanation) : text.spoken.wrong(question.answers[right] ?? "", explanation),
    );
  };

  if (outcome) {
    const good = outcome.answered.chosen === outcome.answered.right;
    const done = (): void => onDone(outcome.update);
    const onward = (
      <Button variant="primary" data-autofocus data-tut="continue" onClick={done}>
        {good ? text.makeMove : text.carryOn}
      </Button>
    );
    return (
      <Sheet title={good ? text.right : text.wrong} class="tut-sheet" onClose={done} footer={onward}>
        <Speech mood={good ? "pleased" : "sly"} line={lineFor(game, good ? text.tut.right : text.tut.wrong)} />
        <Verdict answered={outcome.answered} />
      </Sheet>
    );
  }
  if (!asked.data && asked.error === undefined) return null;
  return (
    <Sheet title={text.threw(phase.type === "play" ? phase.throw : 0)} class="tut-sheet" onClose={onPutAside}>
      {asked.data ? (
        <>
          <Speech mood="curious" line={askingLine(game, asked.data)} />
          <Asking question={asked.data} onAnswer={(place) => run(() => answer(place))} />
          {failure !== undefined && <Failure error={failure} />}
        </>
      ) : (
        <Failure error={asked.error} onRetry={asked.reload} />
      )}
    </Sheet>
  );
}
