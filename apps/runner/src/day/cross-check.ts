import { escapeControls } from '@p/io';
import type { Part } from '@p/puzzle';
import { Failure, usageFailure } from '../failure.ts';
import { agree, type Job, variantsOf } from '../job.ts';
import { failureText } from '../print/failures.ts';
import { heading, labelled } from '../print/results.ts';
import { colours, print } from '../print/terminal.ts';
import { type PartResult, selectedParts, solvePart } from '../results.ts';
import { shrink } from './shrink.ts';

const DEFAULT_TIMEOUT_SECONDS = 20;

/** A result, and the variant that gave it: undefined is the default implementation. */
type Outcome = PartResult & { variant?: string };

export async function crossCheck(original: Job, flags: { part?: Part }): Promise<number> {
  const job = { ...original, expected: {} };
  const { puzzle, input } = job;
  const plans = selectedParts(flags)
    .map((part) => ({ part, variants: variantsOf(job, part) }))
    .filter(({ variants }) => variants.length > 0);
  if (plans.length === 0) {
    throw usageFailure(
      `${puzzle.package.name} has no variant to compare; export one in "variants"`,
    );
  }
  puzzle.timeoutSeconds ??= DEFAULT_TIMEOUT_SECONDS;
  print(heading(puzzle.package, input.name));
  let exitCode = 0;
  for (const { part, variants } of plans) {
    if (!(await checkPart(job, part, [undefined, ...variants]))) exitCode = 1;
  }
  return exitCode;
}

async function checkPart(job: Job, part: Part, variants: (string | undefined)[]): Promise<boolean> {
  const all = await outcomesOf(job, part, variants);
  if (all.every(({ failure }) => failure && failure.kind !== 'timeout')) {
    throw new Failure(all[0]!.failure!);
  }
  for (const outcome of all.filter((outcome) => !hasVerdict(outcome))) {
    print(colours.yellow(`  part ${part}  left out ${describe(outcome)}`));
  }
  const outcomes = all.filter(hasVerdict);
  const reference = outcomes.find(({ failure }) => !failure);
  if (!reference || outcomes.length < 2) {
    print(
      `  part ${part}  ${colours.red('✗ nothing to compare')}: try a smaller input or a longer --timeout`,
    );
    return false;
  }
  for (const other of outcomes.filter((outcome) => outcome !== reference)) {
    if (!(await differ(job, reference, other))) continue;
    await reportSmallest(job, [reference, other], outcomes);
    return false;
  }
  print(`  part ${part}  ${colours.green('✓ agree')}: ${outcomes.map(nameOf).join(', ')}`);
  return true;
}

async function reportSmallest(
  job: Job,
  pair: [Outcome, Outcome],
  outcomes: Outcome[],
): Promise<void> {
  const { part } = pair[0];
  const { text } = job.input;
  const ending = text.endsWith('\n') ? '\n' : '';
  const lines = text.slice(0, text.length - ending.length).split('\n');
  const jobOn = (kept: string[]): Job => ({
    ...job,
    input: { ...job.input, text: kept.join('\n') + ending },
  });

  print(`  part ${part}  ${colours.red('✗ disagree')}: ${pair.map(nameOf).join(' and ')}`);
  // Less input should not take much longer. If it does, the deletion has made a loop endless.
  const { timeoutSeconds } = job.puzzle;
  const slowestMs = Math.max(...pair.map(({ ms }) => ms ?? Infinity));
  job.puzzle.timeoutSeconds = Math.min(timeoutSeconds!, 1 + slowestMs / 100);
  const smallest = await shrink(lines, async (kept) => {
    const [first, second] = await outcomesOf(
      jobOn(kept),
      part,
      pair.map(({ variant }) => variant),
    );
    // A new failure means that the reduction no longer parses, whatever error the parser throws.
    const failsAsBefore = !first!.failure && second!.failure?.kind === pair[1].failure?.kind;
    return (
      failsAsBefore &&
      hasVerdict(first!) &&
      hasVerdict(second!) &&
      differ(jobOn(kept), first!, second!)
    );
  });
  job.puzzle.timeoutSeconds = timeoutSeconds;
  print(`\nSmallest disagreeing input, ${smallest.length} of ${lines.length} lines:`);
  print(
    smallest.map((line) => line.split('\t').map(escapeControls).join('\t')).join('\n') + '\n\n',
  );
  const variants = outcomes.map(({ variant }) => variant);
  for (const outcome of await outcomesOf(jobOn(smallest), part, variants)) {
    print(`  ${describe(outcome)}`);
  }
}

async function outcomesOf(
  job: Job,
  part: Part,
  variants: (string | undefined)[],
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const variant of variants) {
    outcomes.push({ ...(await solvePart(job, part, variant)), variant });
  }
  return outcomes;
}

/** An answer, or a crash. Too slow, unsolved or declined says nothing about who is right. */
function hasVerdict({ status, failure }: Outcome): boolean {
  return failure ? failure.kind === 'crash' : status !== 'unsolved';
}

async function differ(job: Job, first: Outcome, second: Outcome): Promise<boolean> {
  return (
    second.failure !== undefined || !(await agree(job, first.part, [first.answer, second.answer]))
  );
}

function nameOf({ variant }: Outcome): string {
  return variant ?? 'default';
}

function describe(outcome: Outcome): string {
  const { failure, status, answer } = outcome;
  const label = `${nameOf(outcome)}:`;
  if (failure) return `${label} ${failureText(failure)}`;
  return status === 'unsolved' ? `${label} not solved yet` : labelled(label, answer);
}
