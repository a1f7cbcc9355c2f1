import { asMarkdown, withoutControls } from '../text.ts';
import { type Block, type Span, plainTextOf } from './page.ts';

/** At the start of a line, these would open a list, a heading or a rule: `-`, or the stop in `1.`. */
const OPENING_MARK = /^[-+#=]|(?<=^\d+)[.)]/;

export function markdownOf(parts: Block[][]): string {
  return `${withoutControls(parts.flat().map(blockAsMarkdown).join('\n\n'))}\n`;
}

function blockAsMarkdown(block: Block): string {
  const { kind, depth, spans } = block;
  if (kind === 'heading') return `## ${asMarkdown(plainTextOf(block).replace(/^--- | ---$/g, ''))}`;
  const text =
    kind === 'pre' ? fenced(plainTextOf(block)) : inline(spans).replace(OPENING_MARK, '\\$&');
  const indented = text.replace(/^/gm, '  '.repeat(depth));
  if (kind !== 'item') return indented;
  return `${'  '.repeat(Math.max(0, depth - 1))}- ${indented.trimStart()}`;
}

function fenced(text: string): string {
  const fence = ticksAround(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

/** Markdown has no stress inside code, so all spans of one piece of code are written with its first. */
function inline(spans: Span[]): string {
  const pieces = spans.map((span, index) => {
    const continuesCode = span.code && spans[index - 1]?.code === span.code;
    if (continuesCode) return '';
    const group = span.code ? spans.filter(({ code }) => code === span.code) : [span];
    // White space at either end has to stay outside the marks.
    const [, before, core, after] = /^(\s*)(.*?)(\s*)$/s.exec(plainTextOf({ spans: group }))!;
    if (!core) return before;
    let text = span.code ? asCode(core) : asMarkdown(core);
    if (group.every(({ stressed }) => stressed)) text = `**${text}**`;
    if (span.link) text = `[${text}](<${span.link}>)`;
    return before + text + after;
  });
  return pieces.join('');
}

function asCode(text: string): string {
  const ticks = ticksAround(text, 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return ticks + padding + text.replaceAll('\n', ' ') + padding + ticks;
}

/** More backticks than the text has in a row, so that it cannot end its own quoting. */
function ticksAround(text: string, fewest: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
