import type { VNode } from "preact";
import { Card } from "../../components";
import { TableHead } from "../../components/TableHead";
import type { ResultRow, Statistics } from "../../platform";
import { number, percent } from "../../text";
import { names } from "../../text/en/names";
import { text } from "../../text/en/stats";
import { Bar } from "./Bar";

const sum = (rows: readonly ResultRow[], count: (row: ResultRow) => number): number =>
  rows.reduce((total, row) => total + count(row), 0);

interface TableProps {
  heading: string;
  results: readonly ResultRow[];
  /** Results with the same name share a line. */
  nameOf: (row: ResultRow) => string;
}

function Table({ heading, results, nameOf }: TableProps): VNode {
  return (
    <table class="figures stats-results">
      <TableHead columns={[heading, text.played, text.won, text.share]} />
      <tbody>
        {[...new Set(results.map(nameOf))].map((name) => {
          const rows = results.filter((row) => nameOf(row) === name);
          const [won, played] = [sum(rows, (row) => row.won), sum(rows, (row) => row.won + row.lost + row.drawn)];
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{number(played)}</td>
              <td>{number(won)}</td>
              <td>
                {percent(won / played)}
                <Bar share={won / played} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Results({ results, betweenPeople, imported, fromPosition }: Statistics): VNode {
  const levels = Object.keys(names.level);
  const byLevel = results.toSorted((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level));
  const rules = ({ base, changed }: ResultRow): string =>
    changed ? names.withChanges(names.rules[base]) : names.rules[base];
  const notes = [
    [sum(results, (row) => row.wonWithHelp), text.helped],
    [sum(results, (row) => row.drawn), text.drawn],
    [betweenPeople, text.betweenPeople],
    [imported, text.imported],
    [fromPosition, text.fromPosition],
  ] as const;
  const said = notes.filter(([count]) => count > 0).map(([count, say]) => say(count));
  return (
    <Card>
      {results.length === 0 ? (
        <p>{text.noResults}</p>
      ) : (
        <>
          <Table heading={text.level} results={byLevel} nameOf={(row) => names.level[row.level]} />
          <Table heading={text.ruleSet} results={results} nameOf={rules} />
        </>
      )}
      {said.length > 0 && (
        <div class="muted small">
          {said.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
    </Card>
  );
}
