/** A piece of English that a translator is given. */
export interface Source {
  /** Stays the same when the English is edited. */
  id: string;
  english: string;
  /** What the translator needs to know beyond the words. */
  note?: string;
}
