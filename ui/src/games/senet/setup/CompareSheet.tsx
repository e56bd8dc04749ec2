import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Select, Sheet, Switch } from "../../../components";
import { TableHead } from "../../../components/TableHead";
import { text } from "../../../text/en/compare";
import { atAGlance, type Point } from "../rules/glance";
import "./CompareSheet.css";
import { nameOf, type RuleSet } from "./draft";

/** Two sets side by side, with their differences marked. */
export function CompareSheet(props: { sets: readonly RuleSet[]; first: RuleSet; onClose: () => void }): VNode {
  const { sets, first, onClose } = props;
  const [left, setLeft] = useState(first);
  const [right, setRight] = useState(sets.find((set) => set !== first) ?? first);
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const options = sets.map((set) => ({ value: set, label: nameOf(set) }));
  const [a, b] = [atAGlance(left), atAGlance(right)];
  const all = Object.keys(text.fact) as Point[];
  const differing = all.filter((fact) => a[fact] !== b[fact]);
  // The differences come first, since they are what the reader is after.
  const rows = onlyDifferences ? differing : [...new Set([...differing, ...all])];
  return (
    <Sheet title={text.title} onClose={onClose} wide class="compare">
      <div class="compare-sets">
        <Select label={text.left} options={options} value={left} onChange={setLeft} />
        <Select label={text.right} options={options} value={right} onChange={setRight} />
      </div>
      <Switch
        label={text.onlyDifferences}
        hint={text.differences(differing.length)}
        value={onlyDifferences}
        onChange={setOnlyDifferences}
      />
      {rows.length > 0 && (
        <table>
          <TableHead columns={[text.rule, nameOf(left), nameOf(right)]} />
          <tbody>
            {rows.map((fact) => (
              <tr key={fact} data-differs={differing.includes(fact)}>
                <th scope="row">
                  {differing.includes(fact) && <span class="compare-mark" role="img" aria-label={text.differs} />}
                  {text.fact[fact]}
                </th>
                <td>{a[fact]}</td>
                <td>{b[fact]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Sheet>
  );
}
