import type { ClaimKind } from "../../platform";

export const text = {
  kind: {
    evidence: "Evidence",
    interpretation: "Interpretation",
    modern: "Modern invention",
  } satisfies Record<ClaimKind, string>,
  meaning: {
    evidence: "Objects, writings or the records of a dig show this.",
    interpretation: "A careful guess at what the evidence means. Nobody can be sure.",
    modern: "People made this up in modern times.",
  } satisfies Record<ClaimKind, string>,
  source: (name: string) => `Source: ${name}`,
  popularSource: (name: string) => `Source: ${name} (a popular page)`,
};
