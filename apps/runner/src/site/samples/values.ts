// The values that a paragraph mentions, each with the words around it.
import { type Block, plainTextOf, type Span } from '../page.ts';

export interface Value {
  text: string;
  isCode: boolean;
  isStressed: boolean;
  /** Its sentence, up to it and after it. */
  before: string;
  after: string;
}

/** Where a value is in its block's text. */
type Stretch = Pick<Value, 'isCode' | 'isStressed'> & { start: number; end: number };

const SENTENCE_BREAK = /[.?!]\)? /g;
const SENTENCE_END = /[.?!](\)? |\)?$)/;
/** The `26 + 26 = ` of `26 + 26 = 52`. */
const ARITHMETIC_BEFORE_RESULT = /^[\d\s()*+-]+= *(?=-?\d+$)/;

/** Inline code and stressed words, in order. Of `1 + 2 = 3`, only the result is the value. */
export function valuesOf(block: Block): Value[] {
  const whole = plainTextOf(block);
  // Code may hold full stops and question marks, which end no sentence.
  const prose = block.spans
    .map(({ text, code }) => (code ? '_'.repeat(text.length) : text))
    .join('');
  return stretchesOf(block).map(({ start, end, isCode, isStressed }) => {
    const lastBreak = [...prose.slice(0, start).matchAll(SENTENCE_BREAK)].at(-1);
    const sentenceStart = lastBreak ? lastBreak.index + '. '.length : 0;
    const toFullStop = prose.slice(end).search(SENTENCE_END);
    const sentenceEnd = toFullStop < 0 ? whole.length : end + toFullStop + 1;
    return {
      text: whole.slice(start, end).trim(),
      isCode,
      isStressed,
      before: whole.slice(sentenceStart, start),
      after: whole.slice(end, sentenceEnd),
    };
  });
}

function stretchesOf({ spans }: Block): Stretch[] {
  const stretches: Stretch[] = [];
  let end = 0;
  for (const [index, { text, code, stressed = false }] of spans.entries()) {
    const start = end;
    end += text.length;
    if (code === undefined) {
      if (stressed) stretches.push({ start, end, isCode: false, isStressed: true });
      continue;
    }
    // A piece of code may have several spans. It is taken as a whole at its last.
    if (spans[index + 1]?.code === code) continue;
    const earlierCode = codeBefore(spans, index);
    if (stressed && /[=:] *$/.test(earlierCode)) {
      // As in `a + b = *3*`, the stressed end is the result.
      stretches.push({ start, end, isCode: true, isStressed: true });
    } else {
      const arithmetic = ARITHMETIC_BEFORE_RESULT.exec(earlierCode + text)?.[0] ?? '';
      const valueStart = start - earlierCode.length + arithmetic.length;
      const isStressed = stressed && earlierCode === '';
      stretches.push({ start: valueStart, end, isCode: true, isStressed });
    }
  }
  return stretches;
}

/** The text that comes before a span in its own piece of code. */
function codeBefore(spans: Span[], index: number): string {
  const { code } = spans[index]!;
  let first = index;
  while (spans[first - 1]?.code === code) first--;
  return plainTextOf({ spans: spans.slice(first, index) });
}

export function isNumber(text: string): boolean {
  return /^-?\d+$/.test(text);
}

/** The site's answers are numbers, or else short texts without spaces. */
export function isAnswerLike(text: string): boolean {
  return isNumber(text) || /^[\w][\w,=-]{2,99}$/.test(text);
}
