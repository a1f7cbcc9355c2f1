import { describe } from '@p/io';
import { checkFunction } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { copyOf } from '../values/value.ts';

/**
 * The state after so many steps. It skips ahead once a state comes again.
 * @example
 * afterSteps(1, (n) => (2 * n) % 7, 1e12) // 2
 */
export function afterSteps<State>(
  start: State,
  step: (state: State) => NoInfer<State>,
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
  for (let taken = 1, last = Number(steps); taken <= last; taken++) {
    state = step(state);
    if (state === undefined && start !== undefined)
      throw new TypeError('the step has to return the next state');
    const id = states.add(state);
    if (id < taken)
      return states.valueAt(id + Number((BigInt(steps) - BigInt(id)) % BigInt(taken - id)));
    // The step may have returned something that is not its own to change.
    state = copyOf(state);
  }
  return state;
}
