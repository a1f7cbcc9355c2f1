// Texts of an input's form that differ from it in one way each. A cache may be keyed by an input's numbers,
// its words or its size, and at least one of these then has other keys.
export const LOOKALIKES = {
  // Smaller numbers, since the work for a larger one often includes that for the real one.
  digits: (input: string): string => input.replace(/[1-9]/g, (digit) => String(Number(digit) - 1)),
  words: (input: string): string =>
    input.replace(/[^\d\s,:;|=-]+/g, (word) => [...word].reverse().join('')),
  size(input: string): string {
    const lines = input.split('\n');
    return lines.length > 1 ? lines.slice(0, -1).join('\n') : input.slice(0, -1);
  },
};

export type Lookalike = keyof typeof LOOKALIKES;
