import { escapeControls } from '@p/io';
import type { FailureDetails } from '../failure.ts';
import { errorColours, printNote } from './terminal.ts';

/** One line, but for a stack trace: `file:line:column: message`. */
export function failureText({ file, place, message }: FailureDetails): string {
  const where = [file ?? [], place?.line ?? [], place?.column ?? []].flat().join(':');
  // Any message may quote the input, and a solver's own has not been escaped.
  const safe = message.split('\n').map(escapeControls).join('\n');
  return where ? `${escapeControls(where)}: ${safe}` : safe;
}

export function printFailure(failure: FailureDetails): void {
  const { file, place } = failure;
  const { red, dim } = errorColours;
  printNote(file ? red(failureText(failure)) : `${red('error:')} ${failureText(failure)}`);
  if (!place) return;
  const gutter = (label: string): string => dim(`  ${label.padStart(String(place.line).length)} |`);
  printNote(`${gutter(String(place.line))} ${place.excerpt}`);
  printNote(`${gutter('')} ${' '.repeat(place.caret)}${red('^')}`);
}
