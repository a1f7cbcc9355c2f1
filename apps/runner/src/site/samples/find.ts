// Suggests samples from a page, going by how the puzzles are written. A part walks through an example, ends
// on its answer, and then asks the question. So the answer is the last value before the question
// that looks like a result, and the input is the last example introduced before that. Some parts
// give a list instead, an input and its answer in each item.
import type { Block } from '../page.ts';
import { sampleAnswerIn } from './answers.ts';
import { casesIn, type ExampleForm } from './cases.ts';
import { type Example, firstExamples, furtherExamples } from './inputs.ts';

export interface Suggestion {
  input: string;
  /** The number of its `pre`, unless it stands in a sentence. */
  block?: number;
  answer?: string;
  /** The words that lead up to the answer. */
  context?: string;
}

/** What part 2 may refer back to. */
interface Earlier {
  examples: Example[];
  /** The one that part 1 was worked through on. Unless it says otherwise, part 2 goes on with it. */
  worked?: Example;
  hadCases: boolean;
}

const NAMES_THE_FIRST = /\b(first|original) example/;
const NAMES_THE_LAST = /\b(large|larger|last|second|final) example/;

/** A list of suggestions for each part. */
export function suggestSamples([first, second]: Block[][]): Suggestion[][] {
  if (!first) return [];
  const examples = firstExamples(first);
  const forFirst = suggestForPart(first, examples, { examples: [], hadCases: false });
  if (!second) return [forFirst];
  const worked = examples.find(({ input }) => input === forFirst[0]?.input) ?? examples.at(-1);
  const earlier = { examples, worked, hadCases: forFirst.length > 1 };
  return [forFirst, suggestForPart(second, furtherExamples(second, worked), earlier)];
}

/** `own` are the examples that this part brings. */
function suggestForPart(blocks: Block[], own: Example[], earlier: Earlier): Suggestion[] {
  const refersBack = earlier.worked !== undefined || earlier.hadCases;
  const firstExampleAt = own[0]?.at ?? 0;
  const answer = sampleAnswerIn(blocks, refersBack ? undefined : firstExampleAt);

  const beforeAnswer = answer ? own.filter(({ at }) => at <= answer.at) : own;
  const all = [...earlier.examples, ...beforeAnswer];
  const sentence = answer ? answer.before + answer.after : '';
  let chosen = beforeAnswer.at(-1) ?? earlier.worked;
  if (NAMES_THE_FIRST.test(sentence)) chosen = all[0];
  else if (NAMES_THE_LAST.test(sentence)) chosen = all.at(-1);

  let formSoFar: ExampleForm | undefined;
  if (chosen?.block) formSoFar = 'worked';
  else if (earlier.hadCases) formSoFar = 'cases';
  const cases = casesIn(blocks, formSoFar);
  const lastCase = cases.at(-1);
  // Where there are both, the list is taken unless the example's answer comes after it.
  if (lastCase && (!chosen || !answer || lastCase.at >= answer.at)) return cases;
  if (!chosen || answer?.text === chosen.input) return [];
  return [
    { input: chosen.input, block: chosen.block, answer: answer?.text, context: answer?.before },
  ];
}
