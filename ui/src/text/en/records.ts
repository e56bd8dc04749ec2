import { number, type Sentences } from "..";
import type { Found, RecordNotice } from "../../platform";

export const text = {
  exportTitle: "Export this game",
  exportHint: "A record is plain text. Anyone with Senet can import it, step through it and play on.",
  record: "The record",
  copy: "Copy",
  saveFile: "Save as a file",
  saved: "The record is saved.",
  copied: "The record is copied.",
  copyByHand: "The record is selected. Copy it with your device’s own Copy command.",

  importTitle: "Import a game",
  importHint: "Open a .senet record that someone sent you, or one that you typed yourself.",
  chooseFile: "Choose a file",
  chooseFileHint: "A .senet file, or any plain text",
  paste: "Or paste a record",
  /** A record's own words are the same in every language, so translate only the names. */
  example: "Rules: kendall-five\nCones: Ann\nReels: Ben\n\ncones 2: 9-11\nreels 3: 10-13",
  importText: "Import",
  playOn: "Play on",
  refused: "Nothing was imported.",
  fileRefused: (name: string) => `Nothing was imported from “${name}”.`,
  found: {
    nothing: "The game is now among your saved games.",
    same: "You have this game already, so nothing was added.",
    further: "You have this game already, and it has gone further here, so nothing was added.",
    extended: "You had the start of this game. It now has the record’s later turns too.",
  } satisfies Record<Found, string>,
  notice: {
    "ambiguous-date": ({ line, text, readings: [first, second] }) =>
      `Line ${number(line)}: the date “${text}” was left out, since it could be ${first} or ${second}.`,
    "unreadable-date": ({ line, text }) =>
      `Line ${number(line)}: the date “${text}” was left out, since it cannot be read. Write it like 2024-12-25.`,
    "text-after-result": ({ line }) => `Line ${number(line)}: the text after the result was left out.`,
    "left-out": ({ line, text }) =>
      `Line ${number(line)}: “${text}” was left out, though it may have been meant as a turn or a field.`,
    "other-result": ({ line, text }) =>
      `Line ${number(line)}: the turns do not lead to the result “${text}”. Some may be missing.`,
  } satisfies Sentences<RecordNotice>,
};
