import { escapeControls } from '@p/io';
import type { FailureDetails } from './failure.ts';

const BEFORE = 40;
const AFTER = 28;

/** The piece of a line around a column, safe to print, and where the column is in it. */
export function placeInLine(text: string, line: number, column: number): FailureDetails['place'] {
  const at = column - 1;
  const start = at > BEFORE ? at - BEFORE : 0;
  const end = Math.max(at + AFTER, start + BEFORE + AFTER);
  const shown = (piece: string): string => escapeControls(piece.replaceAll('\t', ' '));
  const before = (start > 0 ? '…' : '') + shown(text.slice(start, at));
  const after = shown(text.slice(at, end)) + (end < text.length ? '…' : '');
  return { line, column, excerpt: before + after, caret: [...before].length };
}

export function lineOf(text: string, line: number): string {
  let start = 0;
  for (let skipped = 1; skipped < line; skipped++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return '';
  }
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}
