/** The translations, as gettext's PO files: `translations/LANGUAGE/PART.po`. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type GetTextTranslation, type GetTextTranslations, po } from "gettext-parser";
import type { Source } from "./source.ts";

const FOLDER = join(import.meta.dirname, "../../translations");

export type Part = "ui" | "content" | "installer";

export interface Translation {
  /** The English that it was made from. */
  english: string;
  text: string;
  /** Marked as needing work, by a translator or by an update. */
  fuzzy: boolean;
  /** The translator's own remark. */
  remark?: string;
}

export const pathOf = (language: string, part: Part): string => join(FOLDER, language, `${part}.po`);

/** The tag of each language that has a folder. */
export function languages(): string[] {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => name).sort();
}

function parse(path: string): GetTextTranslations | undefined {
  try {
    return existsSync(path) ? po.parse(readFileSync(path), { validation: true }) : undefined;
  } catch (cause) {
    throw new Error(`${path} is not a well-formed PO file: ${String(cause)}`, { cause });
  }
}

/** Every entry that has a translation, by its id. */
export function readFile(path: string): Map<string, Translation> {
  const entries = Object.values(parse(path)?.translations ?? {}).flatMap((of) => Object.values(of));
  const found = new Map<string, Translation>();
  for (const { msgctxt, msgid, msgstr, comments } of entries) {
    if (!msgctxt || !msgstr[0]) continue;
    if (msgstr[0].includes("\ufffd")) throw new Error(`${path}: ${msgctxt} has unreadable letters. Save it as UTF-8.`);
    const fuzzy = /\bfuzzy\b/.test(comments?.flag ?? "");
    const english = (fuzzy && previousEnglish(comments?.previous)) || msgid;
    found.set(msgctxt, { english, text: msgstr[0].normalize(), fuzzy, remark: comments?.translator });
  }
  return found;
}

/** What a `#| msgid` comment says, which tools show beside the new English. */
function previousEnglish(comment?: string): string | undefined {
  return comment && Object.keys(po.parse(`${comment}\nmsgstr ""`).translations[""] ?? {})[0];
}

export const isCurrent = (source: Source, translation?: Translation): translation is Translation =>
  translation?.english === source.english && !translation.fuzzy;

/** The text of each translation that can be shown, by its id. */
export function current(language: string, part: Part, sources: readonly Source[]): Record<string, string> {
  const all = readFile(pathOf(language, part));
  return Object.fromEntries(
    sources.flatMap((source) => {
      const translation = all.get(source.id);
      return isCurrent(source, translation) ? [[source.id, translation.text]] : [];
    }),
  );
}

/** Rewrites a file for today's English. A translation whose English has changed is kept, and marked as needing work. */
export function updateFile(path: string, language: string, part: Part, sources: readonly Source[]): void {
  const old = readFile(path);
  const entry = (source: Source): GetTextTranslation => {
    const { english = source.english, text = "", remark } = old.get(source.id) ?? {};
    const needsWork = text !== "" && !isCurrent(source, old.get(source.id));
    const flag = [needsWork && "fuzzy", part === "ui" && /\{/.test(source.english) && "icu-message-format"];
    const previous = english === source.english ? "" : `msgid ${JSON.stringify(english)}`;
    const comments = { translator: remark, extracted: source.note, flag: flag.filter(Boolean).join(", "), previous };
    return { msgctxt: source.id, msgid: source.english, msgstr: [text], comments };
  };
  const headers = {
    ...parse(path)?.headers,
    "Project-Id-Version": "Senet",
    Language: language,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  };
  const translations = Object.fromEntries(sources.map((source) => [source.id, { [source.english]: entry(source) }]));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 }));
}
