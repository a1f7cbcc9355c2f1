// Lists whose items each give an input and its answer: "`3,1,2` scores `6`".
import { type Block, lastSentenceOf, questionOf, plainTextOf } from '../page.ts';
import type { Suggestion } from './find.ts';
import { inputOf } from './inputs.ts';
import { isAnswerLike, isNumber, type Value, valuesOf } from './values.ts';

export type Case = Suggestion & {
  /** The index of its item. */
  at: number;
  /** `only`: the item holds no other value that could be the answer. */
  evidence: 'stressed' | 'only' | 'last';
};

/** What follows one of these explains the result, or is an aside. */
const DIGRESSES = /\b(because|since)\b|\([^)]*$/;

/**
 * The cases in a part's last list of examples. `seen` is how the page has given its examples so far. After a
 * worked example, a list may only be its steps. After one list of cases, another needs no introduction.
 */
export function casesIn(blocks: Block[], seen?: 'worked' | 'cases'): Case[] {
  let last: Case[] = [];
  blocks.forEach((block, at) => {
    if (block.depth > 0 || blocks[at + 1]?.kind !== 'item') return;
    const end = blocks.findIndex(({ depth }, index) => index > at && depth === 0);
    const items = blocks.slice(at + 1, end < 0 ? undefined : end);
    const cases = items.flatMap((item, index) => {
      const found =
        item.kind === 'item' && (verdictOf(item, blocks) ?? caseOf(item, items[index + 1]));
      return found ? { ...found, at: at + 1 + index } : [];
    });
    const lead = lastSentenceOf(block);
    const isIntroduced =
      seen === 'worked'
        ? /\bexamples\b/.test(lead) ||
          (lead === 'For example:' && cases.every(({ evidence }) => evidence === 'stressed'))
        : /\b(examples?|inputs)\b/i.test(lead) || seen === 'cases' || last.length > 0;
    const isMost = 2 * cases.length >= items.filter(({ kind }) => kind === 'item').length;
    if (isIntroduced && isMost && !areSteps(cases, lead) && !namesAnInput(block)) last = cases;
  });
  // A wrong suggestion costs the player more than a missing one, so of doubtful items one is enough.
  return last.filter(({ evidence }, index) => evidence !== 'last' || index === last.length - 1);
}

/** The items of one example repeat an input, or each go on from the one before. */
function areSteps(cases: Case[], lead: string): boolean {
  const isChained =
    cases.length > 2 && cases.slice(1).every(({ input }, index) => input === cases[index]!.answer);
  const repeats = new Set(cases.map(({ input }) => input)).size < cases.length;
  return isChained || repeats || /\b(above|this) example\b|example above/i.test(lead);
}

/** "For example, if the key is `abc`:" is followed by the steps for that key. */
function namesAnInput(lead: Block): boolean {
  return valuesOf(lead).some(({ isCode, after }) => isCode && /^:$/.test(after));
}

function caseOf(item: Block, next: Block | undefined): Omit<Case, 'at'> | undefined {
  const values = valuesOf(item).filter(({ text, isCode }) => isCode || isNumber(text));
  const pre = next?.kind === 'pre' ? next : undefined;
  const input = pre ? inputOf(pre) : values.shift()?.text;
  const isResult = ({ text, before }: Value): boolean =>
    isAnswerLike(text) && !DIGRESSES.test(before.replace(input ?? '', ''));
  const results = values.filter(isResult);
  const stressed = results.findLast(({ isStressed }) => isStressed);
  const numbers = results.filter(({ text }) => isNumber(text));
  const answer = stressed ?? numbers.at(-1);
  // If two numbers come before the answer, both are inputs, and the text does not say how a file would
  // hold them.
  if (!input || !answer || (isNumber(input) && numbers.length > 1)) return undefined;
  const evidence = stressed ? 'stressed' : results.length === 1 ? 'only' : 'last';
  return { input, block: pre?.number, answer: answer.text, context: answer.before, evidence };
}

/** For a question such as "how many are valid?", an item that "is valid" has the answer 1, and any other 0. */
function verdictOf(item: Block, blocks: Block[]): Omit<Case, 'at'> | undefined {
  const question = plainTextOf(blocks[questionOf(blocks)] ?? item);
  const quality = /\bhow many\b[^?]*?\b(?:are|support) (\w+)[^?]*\?/i.exec(question)?.[1];
  const [first] = valuesOf(item);
  const verdict =
    first?.isCode &&
    first.before === '' &&
    /^ (is|does not|supports) [a-z]+( \w+)?/.exec(first.after)?.[0];
  if (!quality || !verdict) return undefined;
  const holds = verdict.split(' ').includes(quality) && !/\bnot\b/.test(verdict);
  return { input: first.text, answer: holds ? '1' : '0', context: verdict, evidence: 'only' };
}
