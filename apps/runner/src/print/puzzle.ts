import { escapeControls, quote } from '@p/io';
import type { Part } from '@p/puzzle';
import { wrapAnsi } from 'fast-wrap-ansi';
import type { Block, Span } from '../site/page.ts';
import type { Sample } from '../site/samples/store.ts';
import { withoutControls } from '../text.ts';
import { colours, print, terminalWidth } from './terminal.ts';

const WIDEST_TEXT = 100;
const NARROWEST_TEXT = 20;
const CONTEXT_WORDS = 8;

export function printText(parts: Block[][]): void {
  parts.flat().forEach((block, index, all) => {
    const isInList = block.kind === 'item' && all[index + 1]?.kind === 'item';
    print(`${render(block)}\n${isInList ? '' : '\n'}`);
  });
}

/** Lists each sample with the block and the sentence that it was taken from, and then the player's `own`. */
export function printSamples(part: Part, samples: Sample[], own: string[]): void {
  if (samples.length + own.length === 0) print(`part ${part}: no sample`);
  for (const { name, input, block, answer, context } of samples) {
    const source = block ? `block ${block}` : quote(input);
    const result =
      answer === undefined ? 'with no answer' : `answer ${colours.bold(escapeControls(answer))}`;
    print(`part ${part}: ${name} is ${source}, ${result}${colours.dim(contextText(context))}`);
  }
  for (const name of own) print(`part ${part}: ${escapeControls(name)}, as you have recorded it`);
}

/** The last words before the answer, by which the player can find it in the text. */
function contextText(context = ''): string {
  if (context.trim() === '') return '';
  const words = context.trim().split(' ').slice(-CONTEXT_WORDS);
  return `, after "…${escapeControls(words.join(' '))}"`;
}

function indented(text: string, indent: string): string {
  return text.replace(/^/gm, indent);
}

function render({ kind, depth, spans, number }: Block): string {
  const indent = '  '.repeat(depth);
  const text = spans.map(styled).join('');
  if (kind === 'heading') return colours.bold(text);
  if (kind === 'pre') {
    const label = colours.dim(`[block ${number}]`);
    return indented(`${label}\n${indented(text, '    ')}`, indent);
  }
  const width = Math.max(NARROWEST_TEXT, Math.min(WIDEST_TEXT, terminalWidth()) - indent.length);
  const wrapped = indented(wrapAnsi(text, width), indent);
  return kind === 'item' ? `${indent.slice(2)}- ${wrapped.trimStart()}` : wrapped;
}

function styled({ text, code, stressed }: Span): string {
  const safe = withoutControls(text);
  if (stressed) return colours.bold(colours.yellow(safe));
  return code ? colours.cyan(safe) : safe;
}
