// Finds an example's answer: the value on which the text's explanation of the example ends.
import { type Block, questionOf, plainTextOf } from '../page.ts';
import { isAnswerLike, isNumber, type Value, valuesOf } from './values.ts';

export type SampleAnswer = Value & {
  /** The index of its block. */
  at: number;
};

const ABOUT_THE_EXAMPLE = /\b(example|above|this case)\b/i;
const RETURNS_TO_IT = /\b(examples?|above|again|same|suppose|consider|earlier)\b/i;
/** The words that lead up to a result, where nothing is stressed. */
const STATES_A_RESULT =
  /\b(is|be|was|are|were|takes|has|in|at|(total|sum|length|score|checksum) of|answer|password|produces?|producing) $/;

/** `from` is the index of the block that introduces the first example. Part 2 only refers to it. */
export function sampleAnswerIn(
  blocks: Block[],
  from: number | undefined,
): SampleAnswer | undefined {
  const question = questionOf(blocks);
  const start = from ?? blocks.findIndex((block) => RETURNS_TO_IT.test(plainTextOf(block)));
  if (start < 0) return undefined;
  // A large number in the question is one of the puzzle's constants.
  const constants: string[] =
    /[^.]*\?/.exec(plainTextOf(blocks[question] ?? { spans: [] }))?.[0].match(/\d{3,}/g) ?? [];
  const values = blocks
    .flatMap((block, at) =>
      block.kind !== 'pre' && at >= start ? valuesOf(block).map((value) => ({ ...value, at })) : [],
    )
    .filter(({ text, before, after, at }) => {
      const isAsked = at === question && !ABOUT_THE_EXAMPLE.test(before + after);
      return isAnswerLike(text) && !after.includes('?') && !isAsked && !constants.includes(text);
    });
  return stressedAnswer(values) ?? plainAnswer(values, blocks);
}

/** Since 2018, nearly every answer is stressed code. A stressed word may also be a term. */
function stressedAnswer(values: SampleAnswer[]): SampleAnswer | undefined {
  const stressed = values.filter(({ isCode, isStressed }) => isStressed && isCode);
  return (
    stressed.findLast(({ text }) => /\d/.test(text)) ??
    stressed.findLast(({ text }) => text.length > 3 || /^[A-Z]+$/.test(text))
  );
}

/**
 * Where nothing is stressed code: a result from the last paragraph that has one, if its sentence is
 * about the example.
 */
function plainAnswer(values: SampleAnswer[], blocks: Block[]): SampleAnswer | undefined {
  const results = values.filter(({ text, isCode, isStressed, before, at }) => {
    const isStated = isStressed
      ? isNumber(text)
      : isCode && !text.includes('=') && STATES_A_RESULT.test(before);
    return isStated && blocks[at]!.kind === 'paragraph';
  });
  const at = results.at(-1)?.at;
  const last = results.filter((result) => result.at === at);
  const concluding = last.filter(
    ({ before, after }) =>
      ABOUT_THE_EXAMPLE.test(before + after) ||
      /\b(total|answer|So|Therefore|After)\b/.test(before),
  );
  return (
    concluding.findLast(({ before }) => /answer|would be $/.test(before)) ??
    concluding[0] ??
    (last.length === 1 && last[0]!.text.length > 1 ? last[0] : undefined)
  );
}
