// Suggests samples from a page, going by how the puzzles are written. A part walks through an example, ends
// on its answer, and then asks the question. So the answer is the last value before the question
// that looks like a result, and the input is the last example introduced before that. Some parts
// give a list instead, an input and its answer in each item.
import type { Block } from '../page.ts';
import { sampleAnswerIn } from './answers.ts';
import { casesIn } from './cases.ts';
import { type Example, firstExamples, furtherExamples } from './inputs.ts';

export interface Suggestion {
  input: string;
  /** The number of its `pre`, unless it stands in a sentence. */
  block?: number;
  answer?: string;
  /** The words that lead up to the answer. */
  context?: string;
}

/** For each part. */
export function suggestSamples([first, second]: Block[][]): Suggestion[][] {
  if (!first) return [];
  const examples = firstExamples(first);
  const suggestions = suggestForPart(first, examples, []);
  if (!second) return [suggestions];
  // Unless it says otherwise, part 2 goes on with the example that part 1 was worked through on.
  const worked = examples.find(({ input }) => input === suggestions[0]?.input) ?? examples.at(-1);
  return [
    suggestions,
    suggestForPart(
      second,
      furtherExamples(second, worked),
      examples,
      worked,
      suggestions.length > 1,
    ),
  ];
}

function suggestForPart(
  blocks: Block[],
  own: Example[],
  earlier: Example[],
  worked?: Example,
  hadCases = false,
): Suggestion[] {
  const answer = sampleAnswerIn(blocks, worked || hadCases ? undefined : (own[0]?.at ?? 0));
  const sentence = answer ? answer.before + answer.after : '';
  const given = own.filter(({ at }) => at <= (answer?.at ?? Infinity));
  const all = [...earlier, ...given];
  let chosen = given.at(-1) ?? worked;
  if (/\b(first|original) example/.test(sentence)) chosen = all[0];
  else if (/\b(large|larger|last|second|final) example/.test(sentence)) chosen = all.at(-1);

  const cases = casesIn(blocks, chosen?.block ? 'worked' : hadCases ? 'cases' : undefined);
  if (cases.length > 0 && (!chosen || cases.at(-1)!.at >= (answer?.at ?? 0))) return cases;
  if (!chosen || answer?.text === chosen.input) return [];
  return [
    { input: chosen.input, block: chosen.block, answer: answer?.text, context: answer?.before },
  ];
}
