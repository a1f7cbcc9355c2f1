// Lists whose items each give an input and its answer: "`3,1,2` scores `6`".
import { type Block, lastSentenceOf, questionIndexIn, plainTextOf } from '../page.ts';
import type { Suggestion } from './find.ts';
import { inputOf } from './inputs.ts';
import { isAnswerLike, isNumber, type Value, valuesOf } from './values.ts';

export type Case = Suggestion & {
  /** The index of its item. */
  at: number;
  /** Why this value is taken for the answer: it is stressed, the item's only candidate, or just its last. */
  evidence: 'stressed' | 'only' | 'last';
};

/** How a page has given its examples so far: worked through one by one, or as a list of cases. */
export type ExampleForm = 'worked' | 'cases';

/** What follows one of these explains the result, or is an aside. */
const DIGRESSES = /\b(because|since)\b|\([^)]*$/;
const REFERS_TO_AN_EXAMPLE = /\b(above|this) example\b|example above/i;
/** Captures the `valid` of "How many passwords are valid?". */
const ASKS_HOW_MANY = /\bhow many\b[^?]*?\b(?:are|support) (\w+)[^?]*\?/i;
/** Such as " is valid", " is not valid" or " does not support TLS". */
const YES_OR_NO = /^ (is|does not|supports) [a-z]+( \w+)?/;

/** The cases in a part's last list of examples. */
export function casesIn(blocks: Block[], formSoFar?: ExampleForm): Case[] {
  let last: Case[] = [];
  for (const [at, block] of blocks.entries()) {
    const startsList = block.depth === 0 && blocks[at + 1]?.kind === 'item';
    if (!startsList) continue;
    const { cases, itemCount } = readList(blocks, at + 1);
    const lead = lastSentenceOf(block);
    const form = formSoFar ?? (last.length > 0 ? 'cases' : undefined);
    const isMostlyCases = 2 * cases.length >= itemCount;
    const isOneExample = areSteps(cases, lead) || namesAnInput(block);
    if (introducesCases(lead, cases, form) && isMostlyCases && !isOneExample) last = cases;
  }
  // A wrong suggestion costs the player more than a missing one, so of doubtful items one is enough.
  return last.filter(({ evidence }, index) => evidence !== 'last' || index === last.length - 1);
}

/** Reads the list whose first item has the index `start`. */
function readList(blocks: Block[], start: number): { cases: Case[]; itemCount: number } {
  const end = blocks.findIndex(({ depth }, index) => index >= start && depth === 0);
  const list = blocks.slice(start, end < 0 ? undefined : end);
  const cases: Case[] = [];
  let itemCount = 0;
  for (const [index, block] of list.entries()) {
    if (block.kind !== 'item') continue;
    itemCount++;
    const found = yesOrNoCaseOf(block, blocks) ?? caseOf(block, list[index + 1]);
    if (found) cases.push({ ...found, at: start + index });
  }
  return { cases, itemCount };
}

/** `lead` is the sentence before the list. */
function introducesCases(lead: string, cases: Case[], formSoFar: ExampleForm | undefined): boolean {
  // After one list of cases, another needs no introduction.
  if (formSoFar === 'cases') return true;
  if (formSoFar === undefined) return /\b(examples?|inputs)\b/i.test(lead);
  // After a worked example, a list may only be its steps, so the signs have to be clearer.
  const areAllStressed = cases.every(({ evidence }) => evidence === 'stressed');
  return /\bexamples\b/.test(lead) || (lead === 'For example:' && areAllStressed);
}

/** The items of one example repeat an input, or each go on from the one before. */
function areSteps(cases: Case[], lead: string): boolean {
  const isChained =
    cases.length > 2 && cases.slice(1).every(({ input }, index) => input === cases[index]!.answer);
  const repeats = new Set(cases.map(({ input }) => input)).size < cases.length;
  return isChained || repeats || REFERS_TO_AN_EXAMPLE.test(lead);
}

/** "For example, if the key is `abc`:" is followed by the steps for that key. */
function namesAnInput(lead: Block): boolean {
  return valuesOf(lead).some(({ isCode, after }) => isCode && after === ':');
}

/** The input is the `pre` that follows the item, or else the item's first value. */
function caseOf(item: Block, next: Block | undefined): Omit<Case, 'at'> | undefined {
  const values = valuesOf(item).filter(({ text, isCode }) => isCode || isNumber(text));
  const pre = next?.kind === 'pre' ? next : undefined;
  const input = pre ? inputOf(pre) : values[0]?.text;
  const others = pre ? values : values.slice(1);
  const isResult = ({ text, before }: Value): boolean =>
    isAnswerLike(text) && !DIGRESSES.test(before.replace(input ?? '', ''));
  const results = others.filter(isResult);
  const stressed = results.findLast(({ isStressed }) => isStressed);
  const numbers = results.filter(({ text }) => isNumber(text));
  const answer = stressed ?? numbers.at(-1);
  // If two numbers come before the answer, both are inputs, and the text does not say how a file would
  // hold them.
  if (!input || !answer || (isNumber(input) && numbers.length > 1)) return undefined;
  let evidence: Case['evidence'] = 'last';
  if (stressed) evidence = 'stressed';
  else if (results.length === 1) evidence = 'only';
  return { input, block: pre?.number, answer: answer.text, context: answer.before, evidence };
}

/** For a question such as "how many are valid?", an item that "is valid" has the answer 1, and any other 0. */
function yesOrNoCaseOf(item: Block, blocks: Block[]): Omit<Case, 'at'> | undefined {
  const question = plainTextOf(blocks[questionIndexIn(blocks)] ?? item);
  const quality = ASKS_HOW_MANY.exec(question)?.[1];
  const [first] = valuesOf(item);
  if (!quality || !first?.isCode || first.before !== '') return undefined;
  const claim = YES_OR_NO.exec(first.after)?.[0];
  if (!claim) return undefined;
  const hasQuality = claim.split(' ').includes(quality) && !/\bnot\b/.test(claim);
  return { input: first.text, answer: hasQuality ? '1' : '0', context: claim, evidence: 'only' };
}
