// Tells a part's example inputs from its diagrams, by the words that introduce them and by their looks.
import { type Block, lastSentenceOf, plainTextOf } from '../page.ts';
import { isNumber, valuesOf } from './values.ts';

export interface Example {
  input: string;
  /** The number of its `pre`, unless it stands in a sentence. */
  block?: number;
  /** The index of the block that introduces it. */
  at: number;
}

/** A `pre`, which may or may not be an example. */
interface CodeBlock extends Example {
  /** The sentence before it. */
  lead: string;
  isStressed: boolean;
}

const INTRODUCES = /\b(example|suppose|consider|imagine|the following|might look like)/i;
/** These bring in an input even after another has been given. */
const INTRODUCES_ANOTHER = [
  /^for example:/i,
  /^here('s| is) an example(?! of)/i,
  /\bsuppose (you|your|this|the)/i,
  /\bconsider (the following|this (larger|example))/i,
  /\bgiven (this|the following)/i,
  /\bmight look like/i,
  /\b(another|larger|bigger|longer|second|third|new|different|complex|complicated|interesting|final) (\w+ )?example/i,
];
const LOOKS_BACK =
  /\b(above|again|same|earlier|before|previous)\b|\bin (this|the) (\w+ )?example\b/i;
const SHOWS_WORK =
  /\b(visually|becomes?|after|results?|produces?|marked|highlighted|drawn|would (look|be)|proceeds?)\b/i;
/** These introduce a drawing of what the input produces, and not the input itself. */
const SHOWS_A_VIEW =
  /\b(view|you scan|drawn|drawing|corresponds to|would (occur|be|look|evolve))\b/i;
const INTRODUCES_INLINE = /\b(example|suppose|consider|given|if (your|the))\b/i;
/** The word just before an input that stands in a sentence. */
const LEADS_TO_INLINE = /\b(is|are|were|was|of|like|list|input|data|example,|[a-z]+:) $/;
const SHOWS_THE_FORMAT = /\blooks? like this|puzzle input/;
/** One list of numbers, which the page has broken into lines after commas. */
const WRAPPED_LIST = /^([\d,-]+,\n)+[\d,-]+$/;
/** Captures the first of several states, up to the blank line. */
const INITIAL_STATE = /^Initial(?:ly| state):\n([^]+?)\n\n/;

/** The inputs of the first part, in order. */
export function firstExamples(blocks: Block[]): Example[] {
  // The examples usually follow the first mention of the player's own input.
  const mention = blocks.findIndex((block) => /puzzle input/.test(plainTextOf(block)));
  const pres = codeBlocksOf(blocks);
  const introduced = pres.filter(({ lead }) => INTRODUCES.test(lead) && !SHOWS_A_VIEW.test(lead));
  const opening =
    introduced.find(({ at, lead }) => at >= mention && !LOOKS_BACK.test(lead)) ??
    introduced[0] ??
    pres.find(({ at, lead }) => at <= mention + 1 && SHOWS_THE_FORMAT.test(lead));
  const inline = inlineExamples(blocks).find(({ at }) => at >= mention);
  if (!opening || worksOn(opening, inline)) return inline ? [inline] : [];
  const examples: Example[] = [opening];
  for (const pre of pres.filter(({ at }) => at > opening.at)) {
    const previous = examples.at(-1)!.input;
    // A smaller one illustrates a rule, and then the text returns to the main example.
    const isAboutAsLarge = pre.input.length >= 0.9 * previous.length;
    const isMainExample = isAboutAsLarge || pre.lead.includes('suppose you have');
    if (isMainExample && isAnother(pre) && !isDrawing(pre.input, previous)) examples.push(pre);
  }
  return examples;
}

/** The inputs that the second part brings, which have to look like the first part's. */
export function furtherExamples(blocks: Block[], model: Example | undefined): Example[] {
  if (model?.block === undefined)
    return inlineExamples(blocks).filter(({ at }) =>
      /^For example, (if|suppose)/.test(plainTextOf(blocks[at]!)),
    );
  return codeBlocksOf(blocks).filter(
    (pre) => isAnother(pre) && !pre.isStressed && resembles(pre.input, model.input),
  );
}

/** A block's text, less what the page adds: line breaks in a long list, and the states after the first. */
export function inputOf(pre: Block): string {
  const text = plainTextOf(pre);
  if (WRAPPED_LIST.test(text)) return text.replaceAll('\n', '');
  return INITIAL_STATE.exec(text)?.[1] ?? text;
}

function codeBlocksOf(blocks: Block[]): CodeBlock[] {
  return blocks.flatMap((block, index) => {
    if (block.kind !== 'pre' || index === 0) return [];
    const lead = lastSentenceOf(blocks[index - 1]!);
    const isStressed = block.spans.some(({ stressed }) => stressed);
    return { input: inputOf(block), block: block.number, at: index - 1, lead, isStressed };
  });
}

/** A block that repeats an input from the sentence before it is working on that input. */
function worksOn(pre: CodeBlock, inline: Example | undefined): boolean {
  return inline?.at === pre.at && pre.input.includes(inline.input);
}

function isAnother({ lead }: CodeBlock): boolean {
  return (
    INTRODUCES_ANOTHER.some((words) => words.test(lead)) &&
    !LOOKS_BACK.test(lead) &&
    !SHOWS_WORK.test(lead)
  );
}

/** "For example, if your key were `abc`, …": the first code of such a sentence. */
function inlineExamples(blocks: Block[]): Example[] {
  return blocks.flatMap((block, at) => {
    if (block.kind !== 'paragraph') return [];
    const found = valuesOf(block).find(
      ({ text, isCode, isStressed, before }) =>
        isCode &&
        !isStressed &&
        text.length >= (isNumber(text) ? 5 : 3) &&
        INTRODUCES_INLINE.test(before) &&
        LEADS_TO_INLINE.test(before) &&
        !LOOKS_BACK.test(before),
    );
    return found ? { input: found.text, at } : [];
  });
}

/** Whether it is laid out with wide gaps, and the model is not. */
function isDrawing(text: string, model: string): boolean {
  const isLaidOut = (text: string): boolean => /\S {3}/.test(text);
  return isLaidOut(text) && !isLaidOut(model);
}

/** Whether it has no punctuation, and no layout in columns, that the model lacks. */
function resembles(text: string, model: string): boolean {
  const marksOf = (text: string): string[] => text.match(/[^\w\s]| {2}|^ | /gm) ?? [];
  const known = new Set(marksOf(model));
  return marksOf(text).every((mark) => known.has(mark));
}
