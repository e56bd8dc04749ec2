/** Where a field stops taking letters. The core refuses a longer name. */
export const LONGEST_NAME = 100;

/** What is stored for a friend who typed no name. Like the rest of a record, it is the same in every language. */
export const unnamedFriend = (number: 1 | 2): string => `Player ${String(number)}`;

/** Which friend a stored name stands in for, if nobody typed it. */
export const friendNumber = (name?: string): 1 | 2 | undefined =>
  ([1, 2] as const).find((number) => unnamedFriend(number) === name);

/** As the core compares names: whatever their capitals, and however a keyboard encodes their accents. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase().normalize() === b.toLowerCase().normalize();
}
