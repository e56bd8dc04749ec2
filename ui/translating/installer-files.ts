// Writes packaging/translated/: each platform's files that describe the app, with every language's installer.po in them.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { installerMessages, installerTexts, unwrapped } from "./installer.ts";

const root = join(import.meta.dirname, "../..");
const FOLDER = "packaging/translated";
const [english, translated] = [installerMessages(), installerTexts()];

const read = (path: string): string => readFileSync(join(root, path), "utf8");

function write(path: string, text: string): void {
  mkdirSync(dirname(join(root, FOLDER, path)), { recursive: true });
  writeFileSync(join(root, FOLDER, path), text);
}

const inXml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A line for each language that has a text, with the language named as Linux names it. */
function linesOf(id: string, line: (locale: string, text: string) => string): string {
  return translated.map(([tag, { [id]: text }]) => (text ? `\n${line(tag.replace("-", "_"), text)}` : "")).join("");
}

function desktopEntry(template: string): string {
  const ids: Record<string, string> = { Name: "name", GenericName: "kind", Comment: "summary", Keywords: "keywords" };
  const withLanguages = (line: string, key: string): string =>
    line + linesOf(ids[key] ?? "", (locale, text) => `${key}[${locale}]=${text.replaceAll("\\", "\\\\")}`);
  return template.replace(/^(\w+)=.*/gm, withLanguages);
}

/** Follows each element whose text is a message with its translations. */
function xml(source: string): string {
  return source.replace(/^( *)<(\w+)>([^<]*)<\/\2>/gm, (element, indent: string, name: string, content: string) => {
    const id = english.find((message) => message.english === unwrapped(content))?.id ?? "";
    return element + linesOf(id, (locale, text) => `${indent}<${name} xml:lang="${locale}">${inXml(text)}</${name}>`);
  });
}

function androidStrings(name: string): string {
  const text = inXml(name.replace(/['"\\@?]/g, "\\$&"));
  const strings = ["app_name", "main_activity_title"].map((key) => `    <string name="${key}">${text}</string>\n`);
  return `<?xml version="1.0" encoding="utf-8"?>\n<resources>\n${strings.join("")}</resources>\n`;
}

/** Info.plist's own words are the keys of a record's type. */
function appleStrings({ name, record }: Record<string, string>): string {
  const [type] = (JSON.parse(read("tauri.conf.json")) as { bundle: { fileAssociations: [Record<string, string>] } })
    .bundle.fileAssociations;
  const pairs = [
    ["CFBundleDisplayName", name],
    ["CFBundleName", name],
    [type.name, record],
    [type.description, record],
  ];
  return pairs.map(([key, text]) => (text ? `${JSON.stringify(key)} = ${JSON.stringify(text)};\n` : "")).join("");
}

rmSync(join(root, FOLDER), { recursive: true, force: true });
write("linux/senet.desktop", desktopEntry(read("packaging/linux/senet.desktop")));
for (const name of ["games.senet.board.metainfo.xml", "mime.xml"]) {
  write(`linux/${name}`, xml(read(`packaging/linux/${name}`)));
}
for (const [tag, { name }] of translated) {
  if (name) write(`android/values-b+${tag.replaceAll("-", "+")}/strings.xml`, androidStrings(name));
}
// Apple's systems offer an app, and its web view, only the languages that it has a folder for.
const inEnglish = Object.fromEntries(english.map(({ id, english }) => [id, english]));
const files: Record<string, string> = {};
for (const [tag, texts] of [["en", inEnglish] as const, ...translated]) {
  const path = `${tag}.lproj/InfoPlist.strings`;
  write(`apple/${path}`, appleStrings({ ...inEnglish, ...texts }));
  files[`Resources/${path}`] = `${FOLDER}/apple/${path}`;
}
write("macos.conf.json", JSON.stringify({ bundle: { macOS: { files } } }));
