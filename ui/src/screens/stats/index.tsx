import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Loaded, Notice, Page, Section, Segmented, Select } from "../../components";
import { gameOf, KINDS } from "../../games";
import { call, type GameKind, type ResultRow, type Statistics } from "../../platform";
import { useLoad } from "../../state/load";
import { remember } from "../../state/router";
import { offers } from "../../state/start";
import { names } from "../../text/en/names";
import { text } from "../../text/en/stats";
import { Grading } from "../../features/coach/Grading";
import { Losses } from "./Losses";
import { Results } from "./Results";
import { Throws } from "./Throws";
import "./stats.css";

type Rules = ResultRow["base"];

function Figures({ kind, stats, reload }: { kind: GameKind; stats: Statistics; reload: () => void }): VNode {
  const [only, setOnly] = useState<Rules>();
  const sets = [...new Set(stats.results.map((row) => row.base))];
  const options = [
    { value: undefined, label: text.allRules },
    ...sets.map((value) => ({ value, label: names.rules[value] })),
  ];
  const wanted = ({ base }: { base: Rules }): boolean => only === undefined || base === only;
  return (
    <>
      {sets.length > 1 && (
        <div class="stats-filter">
          <Select label={text.ruleSet} options={options} value={only} onChange={setOnly} />
        </div>
      )}
      <div class="columns">
        <Section title={text.results}>
          <Results {...stats} results={stats.results.filter(wanted)} />
        </Section>
        {offers.value[kind].coached && (
          <Section title={text.loss}>
            <Losses games={stats.losses.filter(wanted)} />
            <Grading kind={kind} from={{ data: stats, reload }} />
          </Section>
        )}
      </div>
      <Section title={text.throws}>
        <p>{text.throwsLead}</p>
        <div class="columns">
          {stats.throws.map((table) => (
            <Throws key={table.source + table.device} {...table} />
          ))}
        </div>
        <p class="muted small">{text.marks}</p>
      </Section>
    </>
  );
}

/** The statistics of each game that has been played to its end. */
async function load(): Promise<{ kind: GameKind; stats: Statistics }[]> {
  const all = await Promise.all(KINDS.map(async (kind) => ({ kind, stats: await call("statistics", { kind }) })));
  return all.filter(({ stats }) => stats.throws.length > 0);
}

export default function Stats(params: { kind?: GameKind }): VNode {
  const loaded = useLoad(load);
  const [chosen, setChosen] = useState(params.kind);
  const choose = (kind: GameKind): void => {
    setChosen(kind);
    remember("stats", { kind });
  };
  return (
    <Page title={text.title} width="wide">
      <Loaded from={loaded}>
        {(games) => {
          const shown = games.find(({ kind }) => kind === chosen) ?? games[0];
          if (!shown) return <Notice icon="chart">{text.empty}</Notice>;
          const options = games.map(({ kind }) => ({ value: kind, label: gameOf(kind).name() }));
          return (
            <>
              {games.length > 1 && (
                <div class="stats-filter">
                  <Segmented label={text.game} hideLabel options={options} value={shown.kind} onChange={choose} />
                </div>
              )}
              <Figures key={shown.kind} {...shown} reload={loaded.reload} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
