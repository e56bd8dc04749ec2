import { batch, signal } from "@preact/signals";
import { BaseAnimator } from "../../../play/animator";
import { reducedMotion, tempo } from "../../../play/pace";
import type { Thrown } from "../../../play/Sticks";
import type { MehenBoard, MehenEvent } from "../../../platform";
import { playSound } from "../../../sound";
import { playVibration } from "../../../state/device";
import { after, keyOf, moved } from "./crowd";
import { type Cast, explain, type Moved, narrate } from "./words";

/** Milliseconds at normal speed. board.css slides a piece in `hop`. */
const TIME = { hop: 150, leap: 90, eat: 650, notice: 900, pass: 420 };
/** A throw that cannot be played passes this much faster, since a game opens with many. */
const DEAD_THROW = { person: 0.65, computer: 0.4 };

export const moveIn = (events: readonly MehenEvent[] = []): Moved | undefined =>
  events.findLast((event) => event.type === "moved");

/** Plays the core's events on a `<Snake>`, with sound, and announces each once. */
export class Animator extends BaseAnimator {
  /** The pieces as they show, which is a step at a time while events play. */
  readonly board;
  readonly lifted = signal<string>();
  readonly last = signal<Moved>();
  readonly #haste = signal(1);

  constructor(
    board: MehenBoard,
    readonly cast: Cast,
    /** The players throw real sticks, so there is no tumble to wait for. */
    private readonly realSticks = false,
  ) {
    super();
    this.board = signal(board);
  }

  get tempo(): number {
    return tempo() * this.#haste.value;
  }

  /** Stops whatever is playing, and slides the pieces straight to `board`. */
  show(board: MehenBoard, marks: { last?: Moved; thrown?: Thrown; story?: readonly string[] } = {}): void {
    batch(() => {
      this.stop();
      this.board.value = board;
      this.last.value = marks.last;
      this.thrown.value = marks.thrown;
      this.story.value = marks.story ?? [];
    });
  }

  /** Plays events that end at `board`. Resolves to false if `show`, `stop` or another `play` cut it short. */
  async play(events: readonly MehenEvent[], board: MehenBoard): Promise<boolean> {
    this.stop();
    if (!(await this.perform(this.#actAll(events)))) return false;
    this.board.value = board;
    return true;
  }

  override stop(): void {
    super.stop();
    this.lifted.value = undefined;
  }

  *#actAll(events: readonly MehenEvent[]): Generator<number> {
    for (const [index, event] of events.entries()) {
      const dead = event.type === "passed" || (event.type === "threw" && events[index + 1]?.type === "passed");
      this.#haste.value = dead ? DEAD_THROW[this.cast(event.colour).computer ? "computer" : "person"] : 1;
      yield* this.#act(event);
    }
  }

  /** Acts out one event, yielding the time that each beat takes. */
  *#act(event: MehenEvent): Generator<number> {
    const sentence = narrate(event, this.cast);
    if (event.type === "threw") return yield* this.tumble(event, sentence, this.realSticks);
    this.say(sentence);
    switch (event.type) {
      case "moved":
        return yield* this.#move(event);
      case "ate":
        playSound("knock");
        playVibration("hit");
        this.board.value = after(this.board.peek(), event);
        return yield TIME.eat;
      case "lion-freed":
        playSound("chime");
        this.board.value = after(this.board.peek(), event);
        return yield TIME.notice;
      case "passed":
        if (this.cast(event.colour).computer) return yield TIME.pass;
        playSound("pass");
        this.say(explain(event.reason));
        // Waiting for a 1 soon needs no reading; any other reason is news.
        return yield event.reason.type === "entry-needs-one" ? TIME.pass : 3 * TIME.notice;
      case "throws-again":
        return playSound("chime");
      case "won":
        playSound(this.cast(event.colour).computer ? "lose" : "win");
        return yield TIME.notice;
    }
  }

  *#move(event: Moved): Generator<number> {
    const { colour, piece, over, to } = event;
    this.last.value = undefined;
    for (const spot of reducedMotion() ? [] : [...over, to]) {
      batch(() => {
        this.lifted.value = keyOf(colour, piece);
        this.board.value = moved(this.board.peek(), colour, piece, spot);
      });
      yield piece.type === "lion" ? TIME.leap : TIME.hop;
      if (spot !== to) playSound("step");
    }
    batch(() => {
      this.lifted.value = undefined;
      this.board.value = after(this.board.peek(), event);
      this.last.value = event;
    });
    playSound(to.type === "home" ? "off" : "place");
    yield TIME.hop;
  }
}
