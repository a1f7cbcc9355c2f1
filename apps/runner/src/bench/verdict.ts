// Whether two versions differ, and when enough timings have been taken to say so. Noise only adds time,
// so each version counts with its quickest timing. On a busy machine that may take many tries to get.

export type Change = 'slower' | 'faster' | 'same';

/** Times that are closer than this ratio are the same. */
const CLEAR_RATIO = 1.2;
/** On a quiet machine, all of a version's timings are within this ratio. */
const STEADY_RATIO = 1.1;
const ENOUGH_IF_STEADY = 3;
const ENOUGH_IF_NOISY = 8;
/** No noise explains a ratio this large, twice in a row. */
const LARGE_RATIO = 8;
/** Nor, even once, this ratio on top of this delay. */
const OBVIOUS_RATIO = 3;
const OBVIOUS_DELAY_MS = 500;

export function changeOf(ratio: number): Change {
  if (ratio > CLEAR_RATIO) return 'slower';
  return ratio < 1 / CLEAR_RATIO ? 'faster' : 'same';
}

export function isObviouslySlower(ms: number, otherMs: number): boolean {
  return ms > OBVIOUS_RATIO * otherMs + OBVIOUS_DELAY_MS;
}

/** For as many timings of one version as of the other. */
export function isDecided(one: number[], other: number[]): boolean {
  if (Math.min(...one) > Math.min(...other)) return isDecided(other, one);
  const [quick, slow] = [Math.min(...one), Math.min(...other)];
  if (one.length === 0) return false;
  if (isObviouslySlower(slow, quick)) return true;
  if (one.length >= 2 && slow > LARGE_RATIO * Math.max(...one)) return true;

  const enough = isSteady(one) && isSteady(other) ? ENOUGH_IF_STEADY : ENOUGH_IF_NOISY;
  if (slow <= CLEAR_RATIO * quick) return one.length >= enough;
  // One lucky timing proves nothing. So many of them have to beat the other version's best.
  return one.filter((ms) => slow > CLEAR_RATIO * ms).length >= enough;
}

function isSteady(times: number[]): boolean {
  return Math.max(...times) <= STEADY_RATIO * Math.min(...times);
}
