// The values that a paragraph mentions, each with the words around it.
import { type Block, plainTextOf } from '../page.ts';

export interface Value {
  text: string;
  isCode: boolean;
  isStressed: boolean;
  /** Its sentence, up to it and after it. */
  before: string;
  after: string;
}

/** Inline code and stressed words, in order. In `1 + 2 = *3*`, the stressed end counts by itself. */
export function valuesOf(block: Block): Value[] {
  const whole = plainTextOf(block);
  // Code may hold full stops and question marks, which end no sentence.
  const prose = block.spans
    .map(({ text, code }) => (code ? '_'.repeat(text.length) : text))
    .join('');
  const values: Value[] = [];
  const add = (start: number, end: number, isCode: boolean, isStressed: boolean): void => {
    const from = Math.max(
      0,
      ...Array.from(prose.slice(0, start).matchAll(/[.?!]\)? /g), ({ index }) => index + 2),
    );
    const length = prose.slice(end).search(/[.?!](\)? |\)?$)/);
    const after = whole.slice(end, length < 0 ? undefined : end + length + 1);
    values.push({
      text: whole.slice(start, end).trim(),
      isCode,
      isStressed,
      before: whole.slice(from, start),
      after,
    });
  };

  let [at, start] = [0, 0];
  block.spans.forEach(({ text, code, stressed = false }, index) => {
    const isSplit = code !== undefined && block.spans[index - 1]?.code === code;
    if (!isSplit) start = at;
    at += text.length;
    if (code === undefined) return stressed && add(start, at, false, true);
    if (block.spans[index + 1]?.code === code) return;
    const endsInResult =
      isSplit && stressed && /[=:] *$/.test(whole.slice(start, at - text.length));
    if (endsInResult) add(at - text.length, at, true, true);
    else {
      const result = /^[\d\s()*+-]+= *(?=-?\d+$)/.exec(whole.slice(start, at))?.[0] ?? '';
      add(start + result.length, at, true, stressed && !isSplit);
    }
  });
  return values;
}

export function isNumber(text: string): boolean {
  return /^-?\d+$/.test(text);
}

/** The site's answers are numbers, or else short texts without spaces. */
export function isAnswerLike(text: string): boolean {
  return isNumber(text) || /^[\w][\w,=-]{2,99}$/.test(text);
}
