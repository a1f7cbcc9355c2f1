// Whether two versions differ, and when enough timings have been taken to say so. Noise only adds time,
// so each version counts with its quickest timing. On a busy machine that may take many tries to get.
import { geometricMean } from 'simple-statistics';

export type Change = 'slower' | 'faster' | 'same';

/** Times that are closer than this ratio are the same. */
const CLEAR_RATIO = 1.2;
/** On a quiet machine, all of a version's timings are within this ratio. */
const STEADY_RATIO = 1.1;
/** How many timings each verdict takes. A false alarm fails a build, so a difference takes more. */
const FOR_SAME = { steady: 2, noisy: 4 };
const FOR_DIFFERENCE = { steady: 3, noisy: 8 };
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

  const machine = isSteady(one) && isSteady(other) ? 'steady' : 'noisy';
  if (slow > CLEAR_RATIO * quick) {
    // One lucky timing proves nothing. So many of them have to beat the other version's best.
    return one.filter((ms) => slow > CLEAR_RATIO * ms).length >= FOR_DIFFERENCE[machine];
  }
  // Unlucky timings of a quicker version can look like those of a slower one, but seldom on average too.
  const areMeansAlike = sizeOf(meanRatio(one, other)) <= STEADY_RATIO;
  return areMeansAlike && one.length >= FOR_SAME[machine];
}

/** Where the timings have decided nothing, a difference counts only as far as their means show it too. */
export function ratioOf(own: number[], base: number[]): number {
  const ofQuickest = Math.min(...own) / Math.min(...base);
  if (isDecided(own, base)) return ofQuickest;
  const ofMeans = meanRatio(own, base);
  if (ofMeans > 1 !== ofQuickest > 1) return 1;
  return sizeOf(ofMeans) < sizeOf(ofQuickest) ? ofMeans : ofQuickest;
}

function meanRatio(one: number[], other: number[]): number {
  return geometricMean(one) / geometricMean(other);
}

function sizeOf(ratio: number): number {
  return Math.max(ratio, 1 / ratio);
}

function isSteady(times: number[]): boolean {
  return Math.max(...times) <= STEADY_RATIO * Math.min(...times);
}
