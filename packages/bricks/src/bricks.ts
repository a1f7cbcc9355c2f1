// A square of the lattice is a pattern of four bits:   1 2
//                                                      4 8
export const CORNERS = [
  { bit: 1, down: 0, right: 0 },
  { bit: 2, down: 0, right: 1 },
  { bit: 4, down: 1, right: 0 },
  { bit: 8, down: 1, right: 1 },
] as const;

/** The patterns of bricks 1 to 7, after the empty square. */
const PATTERNS = [0b0000, 0b1111, 0b1100, 0b0011, 0b1110, 0b1101, 0b1011, 0b0111];

/** The brick with exactly this pattern: 0 for an empty square, -1 if there is none. */
export function brickOf(pattern: number): number {
  return PATTERNS.indexOf(pattern);
}
