import type { VNode } from "preact";
import { Badge, Card } from "../../components";
import { TableHead } from "../../components/TableHead";
import type { ThrowRow, ThrowTable } from "../../platform";
import { number, percent } from "../../text";
import { text } from "../../text/en/stats";
import { Bar } from "./Bar";

/** A full bar is this share of the throws. */
const FULL = 0.6;
const TONES = { "too-few": "plain", usual: "good", unusual: "gold" } as const;

const total = ({ counts }: ThrowRow): number => counts.reduce((sum, count) => sum + count, 0);

function Table({ source, device, odds, rows }: ThrowTable): VNode {
  return (
    <Card>
      <table class="figures stats-throws" data-source={source}>
        <caption>
          <strong>{text.source[source]}</strong>
          <span class="muted">{text.device[device]}</span>
        </caption>
        <TableHead columns={[text.value, text.odds, ...rows.map((row) => text.thrower[row.thrower])]} />
        <tbody>
          {odds.map(([value, share], index) => (
            <tr key={value}>
              <th scope="row">{number(value)}</th>
              <td>{percent(share, 1)}</td>
              {rows.map((row) => {
                const count = row.counts[index] ?? 0;
                return (
                  <td key={row.thrower}>
                    {text.seen(count / total(row), count)}
                    <Bar share={count / total(row) / FULL} mark={share / FULL} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {text.total}
            </th>
            {rows.map((row) => (
              <td key={row.thrower}>{number(total(row))}</td>
            ))}
          </tr>
          <tr>
            <th scope="row" colSpan={2}>
              {text.fitRow}
            </th>
            {rows.map(({ thrower, fit }) => (
              <td key={thrower}>
                <Badge tone={TONES[fit]}>{text.fit[fit]}</Badge>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Card>
  );
}

/** One table for games against the computer, and one for games between two people. */
export function Throws(table: ThrowTable): VNode {
  const isSide = ({ thrower }: ThrowRow): boolean => thrower === "cones" || thrower === "reels";
  const pairs = [table.rows.filter((row) => !isSide(row)), table.rows.filter(isSide)];
  return <>{pairs.map((rows, index) => rows.length > 0 && <Table key={index} {...table} rows={rows} />)}</>;
}
