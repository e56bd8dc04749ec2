// What installers, app menus and software centres say of the app. The English is read from where each format keeps it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { current, languages } from "./po.ts";
import type { Source } from "./source.ts";

const read = (path: string): string => readFileSync(join(import.meta.dirname, "../..", path), "utf8");

/** A text that its file wraps, as one line. */
export const unwrapped = (text: string): string => text.trim().replace(/\s+/g, " ");

interface Config {
  productName: string;
  bundle: { shortDescription: string; fileAssociations: [{ description: string }] };
}

export function installerMessages(): Source[] {
  const { productName, bundle } = JSON.parse(read("tauri.conf.json")) as Config;
  const [desktop, metainfo] = [
    read("packaging/linux/senet.desktop"),
    read("packaging/linux/games.senet.board.metainfo.xml"),
  ];
  const entry = (key: string): string => new RegExp(`^${key}=(.*)$`, "m").exec(desktop)?.[1] ?? "";
  const elements = (tag: string): string[] =>
    [...metainfo.matchAll(new RegExp(`<${tag}>([^<]*)<`, "g"))].map(([, text = ""]) => unwrapped(text));
  const numbered = (name: string, texts: string[], note: string): Source[] =>
    texts.map((english, place) => ({ id: `${name}.${String(place + 1)}`, english, note }));
  return [
    { id: "name", english: productName, note: "The app’s name, under its icon." },
    { id: "kind", english: entry("GenericName"), note: "What kind of app it is, in an app menu." },
    { id: "summary", english: bundle.shortDescription, note: "One line, with no full stop." },
    { id: "keywords", english: entry("Keywords"), note: "Words to find the app by. End each with a plain ;" },
    { id: "record", english: bundle.fileAssociations[0].description, note: "The name of the type of a .senet file." },
    ...numbered("description", elements("p"), "In a software centre."),
    ...numbered("feature", elements("li"), "An item of a list, in a software centre."),
  ];
}

/** Each language's tag, with its current texts by their ids. */
export function installerTexts(): [string, Record<string, string>][] {
  return languages().map((tag) => {
    const texts = Object.entries(current(tag, "installer", installerMessages()));
    return [tag, Object.fromEntries(texts.map(([id, text]) => [id, unwrapped(text)]))];
  });
}
