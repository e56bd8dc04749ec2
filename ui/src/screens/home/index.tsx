import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Glyph, type SignName } from "../../components/Glyph";
import { Button, IconButton, Tile } from "../../components";
import { deferred } from "../../components/deferred";
import { gameOf, loadKit } from "../../games";
import { browser, call, type GameKind, type SavedGame } from "../../platform";
import { showError } from "../../state/errors";
import { reportFault } from "../../state/faults";
import { journey } from "../../state/journey";
import { useAction } from "../../state/load";
import { navigate, preload, shown } from "../../state/router";
import { isNewTo } from "../../state/settings";
import { lastGame, refreshStart } from "../../state/start";
import { dropUnplayed, started } from "../../state/unplayed";
import { common } from "../../text/en/common";
import { text } from "../../text/en/home";
import { text as languages } from "../../text/en/languages";
import { BrowserNews } from "../browser/BrowserNews";
import { describeGame } from "../saved/summary";
import "./home.css";
import { JourneyCard } from "./JourneyCard";
import { Notices } from "./Notices";
import { turned, TurningBox } from "./TurningBox";
import { useReadyGame } from "./useReadyGame";
import { WingedSun } from "../../components/WingedSun";

const DOORS = {
  learn: "scribe",
  puzzles: "eye",
  mehen: "snake",
  history: "pyramid",
  saved: "board",
  stats: "scales",
} as const satisfies Record<string, SignName>;

const LanguageSheet = deferred(() => import("../../components/Languages"));

function LanguageButton(): VNode {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <IconButton
        class="home-language"
        icon="globe"
        label={languages.title}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      />
      {choosing && <LanguageSheet onClose={() => setChoosing(false)} />}
    </>
  );
}

function Continue({ game, showing }: { game: SavedGame; showing: GameKind }): VNode {
  const { players, status, series, picture } = describeGame(game);
  const { kind } = game.summary;
  const ready = useReadyGame(game);
  // The heading names the game that the box shows, so only another needs naming.
  const name = kind === showing || kind === "unreadable" ? undefined : gameOf(kind).name();
  // The score of a series takes the place of whose turn it is.
  const detail = (
    <>
      {name && (
        <span class="home-line">
          <strong class="home-game">{name}</strong> {!series && status}
        </span>
      )}
      <span class="home-line" translate={game.title ? false : undefined}>
        {game.title ? <bdi>{game.title}</bdi> : players}
      </span>
      {!name && !series && <span class="home-line">{status}</span>}
      {series && <span class="home-line">{series}</span>}
    </>
  );
  const end = <span class="home-picture">{picture}</span>;
  return (
    <>
      <Tile
        class="home-continue"
        title={text.continue}
        detail={detail}
        end={end}
        onClick={() => navigate("game", { id: game.id, view: ready?.view })}
      />
      {ready?.rehearsal}
    </>
  );
}

export default function Home(): VNode {
  const id = useId();
  const run = useAction();
  const under = turned.value;
  const kind = under ? "twenty" : "senet";
  useEffect(() => {
    // The launch has just asked the core.
    if (!shown.peek()?.first) dropUnplayed().then(refreshStart).catch(showError);
    preload("game");
  }, []);
  useEffect(() => void loadKit(kind).catch(reportFault), [kind]);

  const play = (short: boolean): void =>
    run(async () => {
      const view = started(
        await (under ? under.quickGame(short) : call("quick_game", { short, first: isNewTo("senet") })),
      );
      navigate("game", { id: view.id, view });
    });

  return (
    <main class="home">
      <div class="home-layout">
        <div class="home-title">
          <WingedSun />
          <h1 data-long={Boolean(under)}>{under ? gameOf(kind).name() : common.appName}</h1>
          <p>{under ? text.undersideTagline : text.tagline}</p>
          <TurningBox />
        </div>
        <div class="home-menu" data-launch={shown.peek()?.first}>
          <Button class="home-play" variant="primary" large icon="play" onClick={() => play(false)}>
            {text.play}
          </Button>
          <Notices />
          {lastGame.value && <Continue game={lastGame.value} showing={kind} />}
          {journey.value && <JourneyCard {...journey.value} />}
          <div class="button-row">
            <Button icon="hourglass" aria-describedby={`${id}-short`} onClick={() => play(true)}>
              {text.shortGame}
            </Button>
            <Button icon="people" aria-describedby={`${id}-new`} onClick={() => navigate(gameOf(kind).setupScreen)}>
              {text.newGame}
            </Button>
            <span id={`${id}-short`} hidden>
              {text.shortGameHint}
            </span>
            <span id={`${id}-new`} hidden>
              {text.newGameHint}
            </span>
          </div>
          <nav class="home-doors" aria-label={text.more}>
            {(Object.keys(DOORS) as (keyof typeof DOORS)[]).map((door) => (
              <button key={door} type="button" class="home-door" onClick={() => navigate(door)}>
                <span class="tile-art">
                  <Glyph sign={DOORS[door]} />
                </span>
                {text[door]}
              </button>
            ))}
          </nav>
          {browser && <BrowserNews browser={browser} />}
        </div>
        <LanguageButton />
        <IconButton class="home-settings" icon="settings" label={text.settings} onClick={() => navigate("settings")} />
      </div>
    </main>
  );
}
