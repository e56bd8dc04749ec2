export { isolate } from "./direction";
export { ago, and, date, dateAndTime, fileSize, joined, number, or, percent, plural } from "./format";
export { sentence, type Sentences } from "./sentences";
