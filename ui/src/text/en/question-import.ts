import { and, number, plural } from "..";
import type { ColumnRole } from "../../platform";

export const text = {
  pasteTitle: "Paste cells",
  paste: "Cells from your spreadsheet",
  pasteHint: "One question in each row, with its answers. Copy the headings too, if there are any.",
  read: "Read them",

  title: "Check and import",
  otherFile: "Choose another file",
  otherCells: "Change the cells",
  sheet: "Sheet",
  set: "Add them to",
  encoding: "Do the letters look wrong?",
  encodingHint: "This file does not say which alphabet it uses. If a letter below is wrong, choose its language.",
  ownGuess: "They look right",
  encodings: {
    "windows-1252": "English and Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    shift_jis: "Japanese",
    gbk: "Chinese (simplified)",
    big5: "Chinese (traditional)",
    "euc-kr": "Korean",
    macintosh: "Western European, from an old Mac",
  },

  columns: "Columns",
  changeColumns: "Change the columns",
  unclear:
    "Say what each column holds. Tut needs the question, and either a right answer with wrong ones, or options with a key to the right one.",
  agree: "Read them like this",
  hasHeadings: "The first row holds headings",
  column: (letter: string) => `Column ${letter}`,
  headedColumn: (letter: string, heading: string) => `Column ${letter}: ${heading}`,
  noRole: "Leave it out",
  roles: {
    text: "The question",
    right: "The right answer’s words",
    wrong: "A wrong answer",
    option: "An option, right or wrong",
    key: "The key to the right option",
    place: "The right option’s letter or number",
    explanation: "The explanation",
    level: "The level",
    kind: "How we know",
    source: "The source",
  } satisfies Record<ColumnRole, string>,

  refused: (n: number) =>
    plural(n, {
      one: "One row will be left out. You can mend it, and import the file again.",
      other: `${number(n)} rows will be left out. You can mend them, and import the file again.`,
    }),
  line: (line: number) => `Line ${number(line)}:`,
  firstOnly: (count: number) => `Only the first ${number(count)} are listed.`,
  ignored: (columns: string[]) =>
    plural(columns.length, {
      one: `This column is left out: ${and(columns)}.`,
      other: `These columns are left out: ${and(columns)}.`,
    }),
  replaces: (n: number) =>
    plural(n, {
      one: "One question will replace one in the set that has the same wording.",
      other: `${number(n)} questions will replace those in the set that have the same wording.`,
    }),
  keepBoth: "Keep the old questions too",

  asRead: (n: number) => plural(n, { one: "One question was read", other: `${number(n)} questions were read` }),
  effect: { replaces: "Changed", unchanged: "Here already", example: "Example, left out" },
  replaced: "It replaces these answers:",
  showMore: "Show more",
  import: (n: number) => plural(n, { one: "Import one question", other: `Import ${number(n)} questions` }),
  nothingNew: "Nothing new to import",
};
