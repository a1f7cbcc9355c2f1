// Looks for wrong calls beside each round. Neither the round nor a key ever waits for that.
import { setTimeout as sleep } from 'node:timers/promises';
import { Compiler } from '../checks/compiler.ts';
import { findWrongCalls, type WrongCall } from '../checks/wrong-calls.ts';
import { toFailure } from '../failure.ts';
import { errorColours, printNote } from '../print/terminal.ts';
import { printWrongCalls } from '../print/wrong-calls.ts';
import type { PartResult } from '../run/solve.ts';
import { type Context, displayPath } from '../workspace/context.ts';

/** A quick solver has the machine to itself. A slow one is checked while it runs. */
const HEAD_START_MS = 300;

export class CallChecker {
  readonly #context: Context;
  readonly #folder: string;
  readonly #compiler: Compiler;

  constructor(context: Context, folder: string) {
    this.#context = context;
    this.#folder = folder;
    this.#compiler = new Compiler(context.home);
  }

  /**
   * Prints them when they are known. If that is before `round` has ended, it does so again then, since
   * the solver's output may have buried them. `results` gives what is on the screen.
   */
  async checkBeside(
    round: Promise<void>,
    signal: AbortSignal,
    results: () => readonly PartResult[],
  ): Promise<void> {
    let hasEnded = false;
    const end = round.then(() => (hasEnded = true));
    await Promise.race([end, sleep(HEAD_START_MS)]);
    if (signal.aborted) return;
    const calls = await this.#find();
    if (!hasEnded && !signal.aborted) printWrongCalls(calls, results());
    await end;
    if (!signal.aborted) printWrongCalls(calls, results());
  }

  async #find(): Promise<WrongCall[]> {
    try {
      const calls = await findWrongCalls(this.#compiler, this.#folder);
      return calls.map((call) => ({ ...call, file: displayPath(this.#context, call.file) }));
    } catch (error) {
      const [cause] = toFailure(error).message.split('\n');
      printNote(errorColours.dim(`The calls could not be checked: ${cause}`));
      return [];
    }
  }
}
