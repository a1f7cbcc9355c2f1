import { escapeControls } from '@p/io';
import type { WrongCall } from '../checks/wrong-calls.ts';
import type { PartResult } from '../run/solve.ts';
import { shortened } from '../text.ts';
import { sum } from '../total.ts';
import { errorColours, printNote, terminalHeight, terminalWidth } from './terminal.ts';

/** Under an answer, the loop prints a reminder of it, two lines about the keys, and blank ones. */
const FOOTER_ROWS = 7;
const ROWS_FOR_A_CALL = 2;

/** They get a quarter of the screen, or what the `results` on the real input leave, so that those stay in view. */
export function printWrongCalls(calls: WrongCall[], results: readonly PartResult[]): void {
  const width = terminalWidth();
  const height = terminalHeight();
  const rowsOf = (line: string): number => Math.max(1, Math.ceil(line.length / width));
  const answerLines = results
    .filter(({ input }) => input === results.at(-1)!.input)
    .flatMap(({ answer }) => (answer ?? '').split('\n'));
  const answerRows = sum(answerLines.map(rowsOf));
  let room = Math.max(1, Math.min(Math.floor(height / 4), height - FOOTER_ROWS - answerRows));

  for (const [at, { file, line, column, message }] of calls.entries()) {
    const rows = Math.min(room, ROWS_FOR_A_CALL);
    const text = escapeControls(`${file}:${line}:${column}: ${message}`);
    const isLastToFit = room - Math.min(rows, rowsOf(text)) < ROWS_FOR_A_CALL;
    const leftOut = isLastToFit ? calls.length - at - 1 : 0;
    const count = leftOut > 0 ? ` (and ${leftOut} more)` : '';
    const shown = shortened(text, rows * width - count.length) + count;
    printNote(errorColours.yellow(shown));
    if (leftOut > 0) return;
    room -= rowsOf(shown);
  }
}
