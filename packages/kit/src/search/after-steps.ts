import { describe } from '@p/io/for-kit';
import { checkFunction } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { copyOf, type Loose } from '../values/value.ts';

/**
 * The state after so many steps. It skips ahead once a state comes again.
 * @example
 * afterSteps(1, (n) => (2 * n) % 7, 1e12) // 2
 */
export function afterSteps<State>(
  start: State,
  step: (state: State) => NoInfer<Loose<State>>,
  steps: number | bigint,
): State {
  checkFunction(step, 'afterSteps(start, step, steps)');
  if ((typeof steps !== 'bigint' && !Number.isSafeInteger(steps)) || steps < 0) {
    throw new RangeError(
      `afterSteps cannot take ${describe(steps)} steps; give a whole number, or a bigint past 2^53`,
    );
  }
  // A state's id is the number of steps that first led to it.
  const states = new Numbering<State>();
  let state = states.valueAt(states.add(start));
  const lastStep = Number(steps);
  for (let taken = 1; taken <= lastStep; taken++) {
    state = step(state) as State;
    if (state === undefined && start !== undefined) {
      throw new TypeError('the step has to return the next state');
    }
    const firstSeen = states.add(state);
    if (firstSeen < taken) {
      const period = BigInt(taken - firstSeen);
      const stepsIntoCycle = (BigInt(steps) - BigInt(firstSeen)) % period;
      return states.valueAt(firstSeen + Number(stepsIntoCycle));
    }
    // The next step may change its argument, and this one may have returned a constant or a memo's result.
    state = copyOf(state);
  }
  return state;
}
