// A page of the site as plain data. Nothing after this deals with HTML.
import { HTMLElement, type Node, parse } from 'node-html-parser';
import type { AocDay } from '../workspace/dates.ts';
import { SITE } from './settings.ts';

/** A run of text in one style. */
export interface Span {
  text: string;
  stressed?: boolean;
  /** For inline code: which piece of it this span is in, from 1. Stress can split a piece into several. */
  code?: number;
  link?: string;
}

export interface Block {
  kind: 'heading' | 'paragraph' | 'item' | 'pre';
  /** How many lists it is in. */
  depth: number;
  spans: Span[];
  /** For a `pre`: its place among those of the whole page, from 1. */
  number?: number;
}

export interface PuzzlePage {
  date?: AocDay;
  title?: string;
  /** One part, or two once the first is solved. */
  parts: Block[][];
  /** What the site has accepted, part by part. */
  answers: string[];
  /** Whether both stars are won. The last day's second star has no answer, so `answers` cannot tell. */
  isComplete: boolean;
  isLoggedOut: boolean;
  /** The title and the articles alone: nothing about the player, and enough to be read again. */
  html: string;
}

const BLOCK_KINDS: Record<string, Block['kind']> = {
  H2: 'heading',
  P: 'paragraph',
  LI: 'item',
  PRE: 'pre',
};

/** The space between the end of one sentence and the capital letter of the next. */
const BETWEEN_SENTENCES = /(?<=[.?!]\)?) (?=[A-Z])/;

export function parseHtml(html: string): HTMLElement {
  // HTML takes any line end for a line feed, and this parser leaves that step out.
  const withLineFeeds = html.replace(/\r\n?/g, '\n');
  // Some of the site's pages leave tags open. `pre` is not listed as raw text, since it holds tags.
  return parse(withLineFeeds, {
    closeAllByClosing: true,
    blockTextElements: { script: false, style: false },
  });
}

export function isLoggedOut(document: HTMLElement): boolean {
  const isLogin = (link: HTMLElement): boolean =>
    /\/auth\/login$/.test(link.getAttribute('href') ?? '') || link.text === '[Log In]';
  return document.querySelectorAll('a').some((link) => isLogin(link) && !link.closest('article'));
}

export function readPage(html: string): PuzzlePage {
  const document = parseHtml(html);
  const articles = document.querySelectorAll('article.day-desc').slice(0, 2);
  const titleTag = document.querySelector('title');
  const date = dateIn(titleTag?.text ?? '');
  const base = date ? `${SITE}/${date.year}/day/${date.day}` : SITE;
  const parts = articles.map((article) => blocksOf(article, base));
  const pres = parts.flat().filter(({ kind }) => kind === 'pre');
  for (const [index, pre] of pres.entries()) pre.number = index + 1;

  const heading = parts[0]?.find(({ kind }) => kind === 'heading');
  // What the site says of the player is outside the articles. A puzzle's own text might say anything.
  const remarks = document.querySelectorAll('p').filter((p) => !p.closest('article'));
  const saying = (words: string): HTMLElement[] =>
    remarks.filter(({ text }) => text.trim().startsWith(words));
  const kept = titleTag ? [titleTag, ...articles] : articles;
  return {
    date,
    title: heading && /^--- Day \d+: (.+) ---$/.exec(plainTextOf(heading))?.[1],
    parts,
    answers: saying('Your puzzle answer was').flatMap((p) => p.querySelector('code')?.text ?? []),
    isComplete: saying('Both parts of this puzzle are complete').length > 0,
    isLoggedOut: isLoggedOut(document),
    html: kept.map(({ outerHTML }) => `${outerHTML}\n`).join(''),
  };
}

function dateIn(title: string): AocDay | undefined {
  const match = /Day (\d+) - Advent of Code (\d+)/.exec(title);
  return match ? { year: Number(match[2]), day: Number(match[1]) } : undefined;
}

export function plainTextOf({ spans }: Pick<Block, 'spans'>): string {
  return spans.map(({ text }) => text).join('');
}

export function lastSentenceOf(block: Block): string {
  if (block.kind === 'pre') return '';
  return plainTextOf(block).split(BETWEEN_SENTENCES).at(-1)!;
}

/** The index of the paragraph that asks a part's question, or -1. */
export function questionIndexIn(blocks: Block[]): number {
  return blocks.findLastIndex((block) => block.kind !== 'pre' && plainTextOf(block).includes('?'));
}

/** Flattens the tree of tags. Text always goes into the last block, and empty blocks are dropped at the end. */
function blocksOf(article: HTMLElement, base: string): Block[] {
  const blocks: Block[] = [];
  let codeCount = 0;
  const open = (kind: Block['kind'], depth: number): void => {
    // A list item whose text is in a paragraph is still an item.
    const last = blocks.at(-1);
    const isInEmptyItem = last?.kind === 'item' && plainTextOf(last).trim() === '';
    if (kind === 'paragraph' && isInEmptyItem) return;
    blocks.push({ kind, depth, spans: [] });
  };
  const visit = (node: Node, style: Omit<Span, 'text'>, depth: number): void => {
    const { kind, spans } = blocks.at(-1)!;
    if (!(node instanceof HTMLElement)) {
      spans.push({ ...style, text: node.text });
      return;
    }
    const { tagName: tag } = node;
    if (tag === 'BR') {
      spans.push({ ...style, text: '\n' });
      return;
    }
    const innerStyle = { ...style };
    if (tag === 'EM') innerStyle.stressed = true;
    if (tag === 'A') innerStyle.link = webAddress(node.getAttribute('href') ?? '', base);
    if (tag === 'CODE' && kind !== 'pre' && style.code === undefined) {
      codeCount++;
      innerStyle.code = codeCount;
    }
    const innerDepth = tag === 'UL' || tag === 'OL' ? depth + 1 : depth;
    const opened = kind === 'pre' ? undefined : BLOCK_KINDS[tag];
    if (opened) open(opened, depth);
    for (const child of node.childNodes) visit(child, innerStyle, innerDepth);
    // For any text that follows this block without a tag of its own.
    if (opened) blocks.push({ kind: 'paragraph', depth, spans: [] });
  };
  open('paragraph', 0);
  visit(article, {}, 0);
  return blocks.filter((block) => plainTextOf(block).trim() !== '').map(tidied);
}

/** As a browser shows it: white space is kept only in a `pre`, and in code. */
function tidied(block: Block): Block {
  const spans = block.spans.filter(({ text }) => text !== '');
  const first = spans[0]!;
  const last = spans.at(-1)!;
  if (block.kind === 'pre') {
    first.text = first.text.replace(/^\n/, '');
    last.text = last.text.replace(/\n+$/, '');
  } else {
    for (const span of spans) if (!span.code) span.text = span.text.replace(/\s+/g, ' ');
    if (!first.code) first.text = first.text.trimStart();
    if (!last.code) last.text = last.text.trimEnd();
  }
  return { ...block, spans: spans.filter(({ text }) => text !== '') };
}

function webAddress(href: string, base: string): string | undefined {
  const url = URL.canParse(href, base) ? new URL(href, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}
