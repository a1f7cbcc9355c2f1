// Finds an example's answer: the value on which the text's explanation of the example ends.
import { type Block, questionIndexIn, plainTextOf } from '../page.ts';
import { isAnswerLike, isNumber, type Value, valuesOf } from './values.ts';

export type SampleAnswer = Value & {
  /** The index of its block. */
  at: number;
};

const ABOUT_THE_EXAMPLE = /\b(example|above|this case)\b/i;
const RETURNS_TO_THE_EXAMPLE = /\b(examples?|above|again|same|suppose|consider|earlier)\b/i;
/** The words that lead up to a result, where nothing is stressed. */
const STATES_A_RESULT =
  /\b(is|be|was|are|were|takes|has|in|at|(total|sum|length|score|checksum) of|answer|password|produces?|producing) $/;
const CONCLUDES = /\b(total|answer|So|Therefore|After)\b/;
const NAMES_THE_ANSWER = /answer|would be $/;

/**
 * `from` is the index of the block that introduces the first example. Without it, as in part 2, the
 * search starts where the text returns to the example.
 */
export function sampleAnswerIn(
  blocks: Block[],
  from: number | undefined,
): SampleAnswer | undefined {
  const start =
    from ?? blocks.findIndex((block) => RETURNS_TO_THE_EXAMPLE.test(plainTextOf(block)));
  if (start < 0) return undefined;
  const questionIndex = questionIndexIn(blocks);
  const constants = constantsIn(blocks[questionIndex]);
  const candidates: SampleAnswer[] = [];
  for (const [at, block] of blocks.entries()) {
    if (at < start || block.kind === 'pre') continue;
    for (const value of valuesOf(block)) {
      const { text, before, after } = value;
      const isBesideQuestion = at === questionIndex && !ABOUT_THE_EXAMPLE.test(before + after);
      const isAboutRealInput = after.includes('?') || isBesideQuestion || constants.includes(text);
      if (isAnswerLike(text) && !isAboutRealInput) candidates.push({ ...value, at });
    }
  }
  return stressedAnswer(candidates) ?? plainAnswer(candidates, blocks);
}

/** A large number in the question is one of the puzzle's constants, as in "after 2020 turns?". */
function constantsIn(paragraph: Block | undefined): string[] {
  if (!paragraph) return [];
  const question = /[^.]*\?/.exec(plainTextOf(paragraph))?.[0] ?? '';
  return question.match(/\d{3,}/g) ?? [];
}

/** Since 2018, nearly every answer is stressed code. A short word there may only be a term. */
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
  const results = values.filter(
    (value) => blocks[value.at]!.kind === 'paragraph' && isStatedResult(value),
  );
  const lastParagraph = results.at(-1)?.at;
  const lastResults = results.filter(({ at }) => at === lastParagraph);
  const concluding = lastResults.filter(
    ({ before, after }) => ABOUT_THE_EXAMPLE.test(before + after) || CONCLUDES.test(before),
  );
  if (concluding.length > 0) {
    return concluding.findLast(({ before }) => NAMES_THE_ANSWER.test(before)) ?? concluding[0];
  }
  // With no such words, a result counts only if it is alone, and is longer than one digit.
  const only = lastResults.length === 1 ? lastResults[0] : undefined;
  return only && only.text.length > 1 ? only : undefined;
}

function isStatedResult({ text, isCode, isStressed, before }: Value): boolean {
  if (isStressed) return isNumber(text);
  return isCode && !text.includes('=') && STATES_A_RESULT.test(before);
}
