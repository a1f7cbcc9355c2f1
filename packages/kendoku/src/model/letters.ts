// Counting in letters, as a spreadsheet names its columns: a is 0, z is 25, aa is 26.
const LETTERS = 26;

export function indexOfLetters(letters: string): number {
  return [...letters].reduce((index, letter) => index * LETTERS + parseInt(letter, 36) - 9, 0) - 1;
}

export function lettersOf(index: number): string {
  const last = ((index % LETTERS) + 10).toString(36);
  return index < LETTERS ? last : lettersOf(Math.floor(index / LETTERS) - 1) + last;
}
