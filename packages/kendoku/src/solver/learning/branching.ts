// Chooses the next decision. It always says yes to a fact, since a yes settles more than a no.
//
// A fact's activity is its part in recent contradictions (VSIDS). Deciding on the most active fact stays
// in the hard corner of the grid, and so is the quick way to go through all of it. Deciding on the likeliest
// fact, as beliefs.ts estimates it, is often the quick way to a first solution.
import { seededRandom } from '@p/puzzle';
import { type Trail, UNKNOWN, yes } from './trail.ts';

export const NO_FACT = -1;
const DECAY = 0.99;
const MAX_REWARD = 1e100;
const NOISE_PERCENT = 40;

export class Branching {
  readonly #values: Int8Array;
  readonly #activities: Float64Array;
  /** The facts that were open before any decision. */
  #facts: Int32Array;
  /** It grows, so that older contradictions count for less. */
  #reward = 1;
  readonly #random = seededRandom(1);

  constructor({ values, levels }: Trail) {
    this.#values = values;
    this.#activities = new Float64Array(levels.length);
    this.#facts = Int32Array.from(levels.keys());
  }

  /** Only with no decision made. */
  dropSettledFacts(): void {
    this.#facts = this.#facts.filter((fact) => this.#values[yes(fact)] === UNKNOWN);
  }

  /** The facts of one contradiction share a reward, so that a small one counts for more. */
  reward(facts: number[]): void {
    const share = this.#reward / facts.length;
    for (const fact of facts) this.#activities[fact]! += share;
    this.#reward /= DECAY;
    if (this.#reward < MAX_REWARD) return;
    this.#reward /= MAX_REWARD;
    this.#activities.forEach((activity, fact, all) => (all[fact] = activity / MAX_REWARD));
  }

  /** NO_FACT if none is open. There are about as many decisions as contradictions, so a scan is cheaper than a heap. */
  mostActive(): number {
    const [facts, values, activities] = [this.#facts, this.#values, this.#activities];
    let best = NO_FACT;
    let highest = -1;
    for (let at = 0; at < facts.length; at++) {
      const fact = facts[at]!;
      if (activities[fact]! <= highest || values[yes(fact)] !== UNKNOWN) continue;
      best = fact;
      highest = activities[fact]!;
    }
    return best;
  }

  /** `chances` are those of the first facts, which are about cells. Some noise makes each dive go another way. */
  likeliest(chances: Float64Array): number {
    let best = NO_FACT;
    let highest = 0;
    for (let fact = 0; fact < chances.length; fact++) {
      const chance = chances[fact]!;
      if (chance * (100 + NOISE_PERCENT) <= highest || this.#values[yes(fact)] !== UNKNOWN)
        continue;
      const score = chance * (100 + this.#random.between(0, NOISE_PERCENT));
      if (score <= highest) continue;
      best = fact;
      highest = score;
    }
    return best === NO_FACT ? this.mostActive() : best;
  }
}
