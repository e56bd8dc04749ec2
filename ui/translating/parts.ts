import { contentMessages } from "./content.ts";
import { installerMessages } from "./installer.ts";
import { interfaceMessages } from "./interface.ts";
import type { Part } from "./po.ts";
import type { Source } from "./source.ts";

/** Today's English, for each of a language's files. */
export function english(): [Part, Source[]][] {
  return [
    ["ui", interfaceMessages()],
    ["content", contentMessages()],
    ["installer", installerMessages()],
  ];
}
