import { escapeControls } from '@p/io';
import { type AnswerText, type OptionValues, textToSend } from '@p/puzzle';
import { basename } from 'node:path';
import type { Rejection } from '../answers/guesses.ts';
import type { Recording } from '../run/record.ts';
import type { PartResult, Status } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import { createFailurePrinter, printRecords } from './failures.ts';
import { createRowPrinter, puzzleColumn, TIME_WIDTH } from './rows.ts';
import { colours, print, printNote } from './terminal.ts';
import { type Layout, printTotals } from './totals.ts';
import { withoutControls } from '../text.ts';
import type { PartCost } from '../total.ts';
import { besideTheTime, formatCost, formatTime } from '../units.ts';

/** Is told of each request as it starts and ends. */
export interface Reporter {
  begin?: (request: Request) => void;
  result: (result: PartResult) => void;
  end?(results: PartResult[]): void;
}

/** `full` has a heading for each input, and a line or more for each part. `quiet` has only the answers. */
export type Style = 'full' | 'table' | 'quiet' | 'json';

const WIDEST_CELL = 32;
/** Nearly every answer of Advent of Code fits. */
const ANSWER_WIDTH = 18;
const INDENT = '    ';

const STATUS: Record<Status, string> = {
  correct: colours.green('✓ correct'),
  wrong: colours.red('✗ wrong'),
  unchecked: colours.dim('unchecked'),
  unsolved: colours.yellow('not solved yet'),
  skipped: colours.dim('skipped: no input'),
  error: colours.red('✗ error'),
  timeout: colours.red('✗ timeout'),
};

export function createReporter(style: Style, layout: Layout = { names: [] }): Reporter {
  const printTotal = (results: PartResult[]): void => {
    const costs = results.map(costOf).filter((cost) => cost !== undefined);
    printTotals(results, { time: costs }, 'time', layout);
  };
  if (style === 'full') {
    return { ...fullReporter(), end: layout.names.length > 1 ? printTotal : undefined };
  }
  const printTrouble = createTroublePrinter();
  if (style === 'json') return { result: printTrouble, end: printRecords };

  const printResult = style === 'table' ? createTablePrinter(layout) : printAnswer;
  const noted = new Set<string>();
  const result = (result: PartResult): void => {
    printResult(result);
    const note = result.note && noteOn(result.input, result.note);
    if (note && !noted.has(note)) printNote(note);
    if (note) noted.add(note);
    printTrouble(result);
  };
  return { result, end: style === 'table' ? printTotal : undefined };
}

/** For standard error. A note may say that a line of the input was passed over, which nobody should miss. */
export function noteOn(input: string, note: string): string {
  return withoutControls(`${input}: ${note}`);
}

/** For output that has no place for remarks, mismatches and failures. They go to standard error. */
export function createTroublePrinter(): (result: PartResult) => void {
  const printFailure = createFailurePrinter({ named: true });
  const printRemarks = createRemarkPrinter();
  return (result) => {
    const { puzzle, part, status, rejected } = result;
    printRemarks(result);
    if (rejected) printNote(`${puzzle} part ${part} is ${rejectionText(result, rejected)}`);
    else if (status === 'wrong') printNote(`${puzzle} part ${part} is wrong\n${mismatch(result)}`);
    printFailure(result);
  };
}

function printAnswer(result: PartResult): void {
  const { puzzle, part, status, answer } = result;
  if (answer !== null) print(answer);
  if (status === 'skipped') printNote(`${puzzle} part ${part}: ${statusOf(result)}`);
}

function costOf(result: PartResult): PartCost | undefined {
  const { status, ms } = result;
  return status === 'unsolved' || ms === null ? undefined : { ...result, ms };
}

function fullReporter(): Reporter {
  const printFailure = createFailurePrinter({ named: false });
  let lastHeading = '';
  const said = new Set<string>();
  return {
    begin({ puzzle, input }) {
      const text = heading(puzzle, input.name);
      if (text === lastHeading) return;
      print(text);
      lastHeading = text;
      said.clear();
    },
    result(result) {
      printPart(result);
      for (const remark of [...remarksOn(result), result.note, result.explanation]) {
        if (!remark || said.has(remark)) continue;
        said.add(remark);
        print(remark, INDENT);
      }
      printFailure(result);
    },
  };
}

type RemarkSubject = Pick<PartResult, 'input' | 'options' | 'inputChanged'>;

export const INPUT_CHANGED = 'has changed since its answers were recorded, so they do not apply';

/** Warnings that a run used a changed input, or recorded options. */
function remarksOn({ input, options, inputChanged }: RemarkSubject): string[] {
  const name = escapeControls(input);
  const remarks: string[] = [];
  if (inputChanged) remarks.push(`${name} ${INPUT_CHANGED}. Put the old input back, and they do.`);
  if (options) remarks.push(`${name} has the recorded options ${optionsText(options)}.`);
  return remarks;
}

/** For output that has no place for remarks. Each goes to standard error, once. */
export function createRemarkPrinter(): (record: RemarkSubject) => void {
  const said = new Set<string>();
  return (record) => {
    for (const remark of remarksOn(record).filter((remark) => !said.has(remark))) {
      said.add(remark);
      printNote(remark);
    }
  };
}

export function optionsText(options: OptionValues): string {
  return escapeControls(
    Object.entries(options)
      .map(([name, value]) => `${name} = ${value}`)
      .join(', '),
  );
}

export function heading({ name, title }: Request['puzzle'], input: string): string {
  const details = title === name ? [input] : [title, input];
  return [colours.bold(name), ...details.map(escapeControls)].join(colours.dim(' · '));
}

/** A label and an answer: on one line, or with a grid beneath so that it stays aligned. */
export function labelled(label: string, answer: AnswerText): string {
  // An expected answer may come from the site.
  const text = withoutControls(answer ?? 'no solution');
  return text.includes('\n')
    ? `${label}\n${text}`.replaceAll('\n', `\n${INDENT}`)
    : `${label} ${text}`;
}

export function printAnswerToSend(key: string, { part, answer, letters }: PartResult): void {
  if (answer !== null) print(`\n${labelled(`[${key}] sends  part ${part} `, letters ?? answer)}`);
}

export function printRecording({ file, droppedForOptions, parts }: Recording): void {
  if (droppedForOptions) printNote('Dropped the answers for the earlier options.');
  if (parts.length === 0) printNote('There is no new answer to record.');
  for (const { part, replaced } of parts) {
    if (replaced !== undefined) {
      printNote(labelled(`Replaced the earlier answer for part ${part}:`, replaced));
    }
    printNote(`Recorded part ${part} in ${file}.`);
  }
}

function statusOf(result: PartResult): string {
  const { status, accepted, rejected } = result;
  if (rejected) return colours.red(`✗ ${rejectionText(result, rejected)}`);
  if (!accepted) return STATUS[status];
  const text = status === 'skipped' ? colours.green('✓ last star') : STATUS[status];
  return `${text} ${colours.yellow('★')}`;
}

/** The verdict, and the bound that it follows from, if the answer itself was never sent. */
function rejectionText({ answer }: PartResult, { verdict, guess }: Rejection): string {
  return guess === textToSend(answer!) ? verdict : `${verdict}, since ${guess} was`;
}

function mismatch({ expected = null, answer }: PartResult): string {
  return `${labelled('    expected:', expected)}\n${labelled('    actual:  ', answer)}`;
}

function printPart(result: PartResult): void {
  const { part, status, answer, letters, ms } = result;
  const label = `  part ${part}${letters ? `  ${colours.bold(letters)}` : ''}`;
  if (status === 'unsolved' || ms === null) return print(`${label}  ${statusOf(result)}`);
  const timeAndStatus = `${colours.cyan(formatCost({ ...result, ms }))}  ${statusOf(result)}`;
  if (status === 'wrong' && !result.rejected) {
    print(`${label}  ${timeAndStatus}\n${mismatch(result)}`);
  } else if (answer?.includes('\n')) {
    print(`${label}  ${timeAndStatus}`);
    print(answer, INDENT);
  } else {
    const text = answer === '' ? '""' : answer;
    print(`${label}  ${colours.bold(text ?? 'no solution')}  ${timeAndStatus}`);
  }
}

function createTablePrinter({ names }: Layout): (result: PartResult) => void {
  const printRow = createRowPrinter([
    puzzleColumn(names),
    { title: 'input', width: 'example.txt'.length },
    { title: 'part', align: 'right' },
    { title: 'answer', width: ANSWER_WIDTH },
    { title: 'time', width: TIME_WIDTH, align: 'right' },
    { title: 'status', width: '✓ correct ★'.length },
    { title: '' },
  ]);
  return (result) => {
    const { puzzle, part, input, status, answer, letters } = result;
    const cost = costOf(result);
    printRow([
      puzzle,
      status === 'skipped' ? '' : escapeControls(basename(input)),
      String(part),
      cost ? (letters ?? summary(answer)) : '',
      cost ? formatTime(cost.ms) : '',
      statusOf(result),
      cost ? besideTheTime(cost).join(' ') : '',
    ]);
  };
}

/** A number is never cut short, since part of one looks like another. */
function summary(answer: AnswerText): string {
  if (answer === null) return 'no solution';
  if (answer.includes('\n')) return `(${answer.split('\n').length} lines)`;
  const fits = answer.length <= WIDEST_CELL || /^-?\d{1,60}$/.test(answer);
  return fits ? escapeControls(answer) : `(${answer.length} characters)`;
}
