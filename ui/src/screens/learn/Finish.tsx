import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Glyph } from "../../components/Glyph";
import { Button } from "../../components";
import { gameOf } from "../../games";
import { call, type LessonFinish, type LessonHeading } from "../../platform";
import { playSound } from "../../sound";
import { announce } from "../../state/announce";
import { gallery } from "../../state/gallery";
import { useAction } from "../../state/load";
import { back, backTo, replace } from "../../state/router";
import { started } from "../../state/unplayed";
import { text as learn } from "../../text/en/learn";
import { text } from "../../text/en/lesson";
import { Stars } from "./Picture";
import { LeadButton } from "../../features/learn/StageFrame";

interface FinishProps {
  heading: LessonHeading;
  finish: LessonFinish;
  backLabel?: string;
  onNext: (id: string) => void;
  onAgain: () => void;
  onMap: () => void;
}

/** The end of a lesson: its stars, and the next one a tap away. */
export function Finish({ heading, finish, backLabel, onNext, onAgain, onMap }: FinishProps): VNode {
  const { stars, mostStars, chapterDone } = finish;
  const next = backLabel ? null : finish.nextOfGame;
  const run = useAction();
  useLayoutEffect(() => {
    playSound("win");
    announce(learn.starsOf(stars, mostStars));
  }, []);

  const game = gameOf(heading.game);
  // Only Senet has a game that starts with one tap.
  const quick = heading.game === "senet";
  const play = (): void =>
    quick
      ? run(async () => replace("game", { id: started(await call("quick_game", { short: true })).id }))
      : backTo(game.setupScreen);
  const readyToPlay = heading.id === "first-game" && !backLabel;
  return (
    <div class="lesson-text">
      <div class="lesson-text-page" tabIndex={0}>
        <div class="lesson-text-column lesson-finish">
          <Glyph sign="joy" class="lesson-finish-sign" />
          <Stars stars={stars} most={mostStars} />
          <h2>{text.praise[stars - 1]}</h2>
          {chapterDone && <p class="lesson-finish-chapter">{text.chapterDone(chapterDone)}</p>}
          <p class="muted">{readyToPlay ? text.readyToPlay : stars < mostStars ? text.moreStars : text.noSlips}</p>
          <div class="row">
            <Button icon="again" onClick={onAgain}>
              {text.again}
            </Button>
            {!gallery.value && (
              <Button icon="list" data-do="map" onClick={onMap}>
                {text.allLessons}
              </Button>
            )}
          </div>
        </div>
      </div>
      <div class="lesson-text-bar">
        {next && (
          <div class="lesson-finish-next">
            <span class="eyebrow">{learn.upNext}</span>
            <span translate={false}>{next.title}</span>
          </div>
        )}
        {next && (
          <LeadButton data-do="next-lesson" onClick={() => onNext(next.id)}>
            {text.nextLesson}
          </LeadButton>
        )}
        {backLabel && (
          <LeadButton data-do="back" onClick={() => back()}>
            {backLabel}
          </LeadButton>
        )}
        {(readyToPlay || !(next ?? backLabel)) && (
          <Button class="lesson-finish-play" large icon="play" data-do="play" onClick={() => play()}>
            {quick ? text.play : text.playGame(game.name())}
          </Button>
        )}
      </div>
    </div>
  );
}
