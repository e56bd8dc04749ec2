import type { ComponentChildren, VNode } from "preact";
import { Icon } from ".";
import type { IconName } from "./Icon";
import type { Claim as ClaimData, ClaimKind, Source } from "../platform";
import { text } from "../text/en/claims";
import "./claim.css";

const ICONS: Record<ClaimKind, IconName> = { evidence: "eye", interpretation: "scales", modern: "edit" };

/** How sure a claim is, told by a word, a sign and a colour. */
function KindLabel({ kind }: { kind: ClaimKind }): VNode {
  return (
    <span class={`claim-kind claim-${kind}`}>
      <Icon name={ICONS[kind]} />
      {text.kind[kind]}
    </span>
  );
}

/** The line under a statement. A teacher's own question may lack either part. */
export function Citation({ kind, source }: { kind: ClaimKind | null; source: Source | null }): VNode {
  return (
    <p class="claim-citation">
      {kind && <KindLabel kind={kind} />}{" "}
      {source && <span>{(source.popular ? text.popularSource : text.source)(source.name)}</span>}
    </p>
  );
}

/** A statement about the past, with its kind and its source. Any `children` stand in for its plain text. */
export function Claim({ claim, children }: { claim: ClaimData; children?: ComponentChildren }): VNode {
  return (
    <div class={`claim claim-${claim.kind}`}>
      <p class="selectable" translate={false}>
        {children ?? claim.text}
      </p>
      <Citation kind={claim.kind} source={claim.source} />
    </div>
  );
}

/** What the three kinds mean. */
export function KindLegend(): VNode {
  return (
    <dl class="claim-legend">
      {(Object.keys(ICONS) as ClaimKind[]).map((kind) => (
        <div key={kind} class={`claim claim-${kind}`}>
          <dt>
            <KindLabel kind={kind} />
          </dt>
          <dd>{text.meaning[kind]}</dd>
        </div>
      ))}
    </dl>
  );
}
