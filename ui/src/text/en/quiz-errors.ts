import { fileSize, number, sentence, type Sentences } from "..";
import type { QuizError, WorkbookError } from "../../platform";

const workbook = {
  unreadable: "This workbook is damaged.",
  "old-or-locked": "This workbook has a password, or is an old .xls file. Save it as .xlsx, with no password.",
  "too-large-unpacked": ({ limit }) =>
    `Unpacked, this workbook is larger than ${fileSize(limit)}. Copy the questions into a new one.`,
  "too-many-cells": ({ most }) =>
    `This workbook has more than ${number(most)} cells, counted up to the last filled one. Copy the questions into a new one.`,
  "too-many-sheets": ({ most }) =>
    `This workbook has more than ${number(most)} sheets. Copy the questions into a new one.`,
} satisfies Sentences<WorkbookError>;

export const text = {
  "no-question": "No question is waiting for an answer.",
  "no-such-answer": "That is not one of the answers.",
  "not-text":
    "This file cannot be read as a spreadsheet, or is damaged. In your spreadsheet, choose “Save as” and then .xlsx, .ods or CSV.",
  "no-headings":
    "No table of questions was found. Each row needs a question and at least two answers, each in a cell of its own.",
  "double-heading": ({ line, heading }) =>
    `On line ${number(line)}, the column “${heading}” means the same as an earlier one. Delete one of them.`,
  "unclosed-quote": ({ line }) =>
    `On line ${number(line)}, a cell starts with a quotation mark and does not end with one. Nothing was imported.`,
  "no-rows": "The file has headings, but no questions under them.",
  "unclear-columns": "It is not clear which column holds the right answer.",
  "other-headings": ({ line }) =>
    `On line ${number(line)}, another table starts, with other headings. Import each table by itself.`,
  workbook: ({ error }) => sentence(workbook, error),
} satisfies Sentences<QuizError>;
