// What an adopted day brings into inputs/.
import type { Part } from '@p/puzzle';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { logFile, type Recorded } from '../answers/schema.ts';
import { answersText } from '../answers/writer.ts';
import type { Changes } from '../setup/changes.ts';
import { counted } from '../units.ts';
import { answersFileOf } from '../workspace/inputs.ts';
import { digestOfInput } from '../workspace/text.ts';
import type { FoundDay } from './collection.ts';
import type { Plan } from './trial.ts';

/** Saves the samples and the input, with its answers if the day works. Returns what there is to say. */
export function bringInputs(
  changes: Changes,
  home: string,
  day: FoundDay,
  plans: Plan[],
  works: boolean,
): string {
  const folder = join(home, 'inputs', day.name);
  bringSamples(changes, folder, plans);

  const file = join(folder, 'input.txt');
  const theirs = plans.map(({ input }) => input).find((input) => input && digestOfInput(input));
  if (!theirs) return 'no input yet';
  const own = digestOfInput(file);
  if (own && own !== digestOfInput(theirs))
    return 'the input that was here is another, and was kept';
  if (!own) changes.write(file, readFileSync(theirs));

  // aocrunner overwrites these on every run, so they are no verdicts. Only the site gives stars.
  const recorded: Recorded = {};
  for (const { part } of plans.flatMap(({ parts }) => parts)) {
    const result = day.results[part - 1];
    if (result !== undefined) recorded[`part${part as Part}`] = result;
  }
  const count = Object.keys(recorded).length;
  const isKnown = [answersFileOf(file), logFile({ inputs: folder })].some((path) =>
    existsSync(path),
  );
  if (count === 0 || !works || isKnown) return 'with its input';
  changes.write(answersFileOf(file), answersText({ ...recorded, input: digestOfInput(theirs) }));
  return `with its input and ${counted(count, 'answer')}`;
}

function bringSamples(changes: Changes, folder: string, plans: Plan[]): void {
  const samples = new Map<string, Recorded>();
  for (const { part, tests } of plans.flatMap((plan) => plan.tests)) {
    for (const [input, expected] of tests) {
      samples.set(input, { ...samples.get(input), [`part${part}`]: expected });
    }
  }
  let number = 1;
  for (const [input, answers] of samples) {
    while (existsSync(join(folder, `sample${number}.txt`))) number++;
    const file = join(folder, `sample${number}.txt`);
    changes.write(file, `${input}\n`);
    changes.write(answersFileOf(file), answersText(answers));
  }
}
