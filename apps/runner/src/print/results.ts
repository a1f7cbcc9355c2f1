import { escapeControls } from '@p/io';
import type { AnswerText } from '@p/puzzle';
import { basename } from 'node:path';
import type { PuzzlePackage } from '../packages.ts';
import type { PartResult, Status } from '../results.ts';
import { failureText, printFailure } from './failures.ts';
import { formatTable } from './table.ts';
import { colours, print, printJson, printNote } from './terminal.ts';
import { formatTime } from './units.ts';

/** Hears of a run as it goes. */
export interface Reporter {
  begin?(puzzle: PuzzlePackage, input: string): void;
  result(result: PartResult): void;
  end?(results: PartResult[]): void;
}

export type Style = 'full' | 'table' | 'quiet' | 'json';

const WIDEST_CELL = 24;

const STATUS: Record<Status, string> = {
  correct: colours.green('✓ correct'),
  wrong: colours.red('✗ wrong'),
  unchecked: colours.dim('unchecked'),
  unsolved: colours.yellow('not solved yet'),
  error: colours.red('✗ error'),
  timeout: colours.red('✗ timeout'),
};

export function createReporter(style: Style): Reporter {
  // Both parts usually stumble over the same thing, which is worth saying once.
  const isNew = unseen();
  const noteProblems = (result: PartResult): void => {
    const { puzzle, part, input, failure, status } = result;
    if (failure && isNew(`${puzzle} ${input} ${failureText(failure)}`)) {
      if (style !== 'full' && !failure.file) printNote(`${puzzle} part ${part}:`);
      printFailure(failure);
    }
    if (status === 'wrong' && style !== 'full') {
      printNote(`${puzzle} part ${part} is wrong\n${mismatch(result)}`);
    }
  };
  if (style === 'json') {
    return { result: noteProblems, end: (results) => printJson(results.map(jsonEntry)) };
  }
  if (style === 'table') return { result: noteProblems, end: (results) => print(table(results)) };
  if (style === 'quiet') {
    return {
      result(result) {
        if (result.answer !== null) print(result.answer);
        noteProblems(result);
      },
    };
  }
  return {
    begin: (puzzle, input) => print(heading(puzzle, input)),
    result(result) {
      print(partLines(result));
      const { puzzle, input, explanation } = result;
      if (explanation && isNew(`${puzzle} ${input} ${explanation}`)) print(indented(explanation));
      noteProblems(result);
    },
  };
}

export function heading({ name, title }: PuzzlePackage, input: string): string {
  const pieces = [
    colours.bold(name),
    ...[title === name ? [] : title, input].flat().map(escapeControls),
  ];
  return pieces.join(colours.dim(' · '));
}

/** A label and an answer: on one line, or with a grid beneath so that it stays aligned. */
export function labelled(label: string, answer: AnswerText): string {
  const text = answer ?? 'no solution';
  return text.includes('\n') ? `${label}\n${indented(text)}` : `${label} ${text}`;
}

function mismatch({ expected = null, answer }: PartResult): string {
  return `${labelled('    expected:', expected)}\n${labelled('    actual:  ', answer)}`;
}

function partLines(result: PartResult): string {
  const { part, status, answer, ms } = result;
  const label = `  part ${part}`;
  if (status === 'unsolved' || ms === null) return `${label}  ${STATUS[status]}`;
  const verdict = `${colours.cyan(formatTime(ms))}  ${STATUS[status]}`;
  if (status === 'wrong') return `${label}  ${verdict}\n${mismatch(result)}`;
  if (answer?.includes('\n')) return `${label}  ${verdict}\n${indented(answer)}`;
  return `${label}  ${colours.bold(answer === '' ? '""' : (answer ?? 'no solution'))}  ${verdict}`;
}

function table(results: PartResult[]): string {
  const rows = results.map(({ puzzle, part, input, status, answer, ms }) => {
    const hasAnswer = status !== 'unsolved' && ms !== null;
    const [shown, time] = hasAnswer ? [summary(answer), formatTime(ms)] : ['', ''];
    return [puzzle, escapeControls(basename(input)), String(part), shown, time, STATUS[status]];
  });
  const total = results.reduce((sum, { ms }) => sum + (ms ?? 0), 0);
  const header = ['puzzle', 'input', 'part', 'answer', 'time', 'status'];
  return formatTable([header, ...rows, ['total', '', '', '', formatTime(total), '']], 'llrlrl');
}

/** A number is never cut short, since part of one looks like another. */
function summary(answer: AnswerText): string {
  if (answer === null) return 'no solution';
  if (answer.includes('\n')) return `(${answer.split('\n').length} lines)`;
  const fits = answer.length <= WIDEST_CELL || /^-?\d{1,60}$/.test(answer);
  return fits ? escapeControls(answer) : `(${answer.length} characters)`;
}

function jsonEntry(result: PartResult): object {
  const { puzzle, part, input, status, answer, ms, expected, explanation, failure } = result;
  const wanted = status === 'wrong' ? expected : undefined;
  const error = failure && failureText(failure);
  return { puzzle, part, input, status, answer, ms, expected: wanted, explanation, error };
}

function indented(text: string): string {
  return `    ${text.replaceAll('\n', '\n    ')}`;
}

function unseen(): (key: string) => boolean {
  const seen = new Set<string>();
  return (key) => seen.size < seen.add(key).size;
}
