import { dateAndTime } from "..";
import type { Harm } from "../../platform";

export const text = {
  damaged: "The file of saved games was damaged.",
  harm: {
    database: "The file of saved games had gone missing.",
    log: "The file that holds the newest moves was missing or damaged.",
    version: "The file of saved games had a small fault.",
    game: "A saved game was damaged.",
  } satisfies Record<Harm, string>,
  complete: "Senet has put it right, and nothing was lost.",
  restored: (time: number) => `Senet went back to its backup of ${dateAndTime(time)}.`,
  gameRestored: (time: number) => `Senet took that game from its backup of ${dateAndTime(time)}.`,
  lastChangesLost: "The last moves or changes are lost. Everything before them is here.",
  startedEmpty: "There was no backup, so Senet has started afresh.",
  keptAt: (path: string) => `The damaged file is kept, unchanged, at ${path}`,
};
