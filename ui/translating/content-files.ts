// The files of content/, as far as they hold text. docs/contributors/content.md describes them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";

const folder = join(import.meta.dirname, "../../content");
const read = (name: string): unknown => parse(readFileSync(join(folder, name), "utf8"));

export interface Claim {
  text: string;
  kind: "evidence" | "interpretation" | "modern";
  source: string;
}

interface Titled {
  id: string;
  title: string;
  summary: string;
}

export interface Step {
  id: string;
  say: string;
  hint?: string;
  done?: string;
  wrong?: string;
  board?: object;
  claims?: Claim[];
  answers?: { id: string; text: string; wrong?: string }[];
}

type Chapter = Titled & { lesson: (Titled & { step: Step[] })[] };

export interface Question {
  id: string;
  level: string;
  text: string;
  right: string;
  wrong: Record<string, string>;
  explanation: Claim;
}

type Page = Titled & { part: { id: string; title: string; when?: { label: string }; claims: Claim[] }[] };

interface Stop {
  id: string;
  title: string;
  place: string;
  when: string;
  lines: Record<"hello" | "beaten" | "unbeaten", string>;
  claims: Claim[];
  game: { about: string };
  prize: { title: string; claim: Claim };
}

interface Word {
  id: string;
  word: string;
  forms?: string[];
  means: string;
  claims?: Claim[];
}

export const chapters = (): Chapter[] =>
  readdirSync(join(folder, "lessons"))
    .sort()
    .map((name) => read(`lessons/${name}`) as Chapter);
export const questions = (): Question[] => (read("questions.toml") as { question: Question[] }).question;
export const pages = (): Page[] => (read("history.toml") as { page: Page[] }).page;
export const stops = (): Stop[] => (read("journey.toml") as { stop: Stop[] }).stop;
export const glossary = (): Word[] => (read("glossary.toml") as { word: Word[] }).word;
export const sources = (): Record<string, { name: string }> => read("sources.toml") as Record<string, { name: string }>;
export const fileWords = (): Record<string, string[]> => read("question-file.toml") as Record<string, string[]>;
