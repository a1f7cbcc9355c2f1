// Reads the page with which the site replies to an answer.
import type { HTMLElement } from 'node-html-parser';
import type { Verdict } from '../answers/schema.ts';
import { isLoggedOut, parseHtml } from './page.ts';

export interface SiteReply {
  /** Anything but a verdict means that the answer was not judged. */
  outcome: Verdict | 'wait' | 'wrong level' | 'logged out' | 'unknown';
  /** A wrong answer that is right for another player's input. */
  isSomeoneElses: boolean;
  waitSeconds: number;
  text: string;
}

const SHORTEST_WAIT_SECONDS = 60;
const FINALE = "You've finished every puzzle";
/** As in "You have 3m 30s left to wait". Each of the three amounts may be missing. */
const TIME_LEFT = /You have (?:(\d+)h ?)?(?:(\d+)m ?)?(?:(\d+)s )?left to wait/;
const LOCK_OUT = /please wait (one|\d+) minutes?/i;

export function readReply(html: string): SiteReply {
  const page = parseHtml(html);
  const article = page.querySelector('main article') ?? page.querySelector('article');
  const text = plainText(article ?? page.querySelector('main') ?? page);
  const outcome = outcomeOfPage(page, article);
  const isWrong = outcome === 'wrong' || outcome === 'too high' || outcome === 'too low';
  const isSomeoneElses = isWrong && beforeTheGuess(text).includes('right answer for someone else');
  let waitSeconds = 0;
  if (isWrong) waitSeconds = statedWaitSeconds(text) ?? 0;
  if (outcome === 'wait') waitSeconds = statedWaitSeconds(text) ?? SHORTEST_WAIT_SECONDS;
  return { outcome, text, isSomeoneElses, waitSeconds };
}

function outcomeOfPage(page: HTMLElement, article: HTMLElement | null): SiteReply['outcome'] {
  // A puzzle's own text might say anything.
  const isPuzzle = page.querySelector('article.day-desc') !== null;
  const stated = article && !isPuzzle ? outcomeOfText(plainText(article)) : 'unknown';
  if (stated !== 'unknown') return stated;
  if (isLoggedOut(page)) return 'logged out';
  // The reply to a year's last star opens with the end of its story, and has the verdict in an aside.
  const isFinale = page
    .querySelectorAll('p.aside')
    .some((aside) => plainText(aside).includes(FINALE));
  return isFinale && !isPuzzle ? 'right' : 'unknown';
}

/** Only the opening words count: later ones may echo the guess, or be a puzzle's own text. */
function outcomeOfText(text: string): SiteReply['outcome'] {
  if (text.startsWith("That's not the right answer")) {
    if (beforeTheGuess(text).includes('your answer is too high')) return 'too high';
    if (beforeTheGuess(text).includes('your answer is too low')) return 'too low';
    return 'wrong';
  }
  if (text.startsWith("That's the right answer")) return 'right';
  if (text.startsWith('You gave an answer too recently')) return 'wait';
  if (text.startsWith("You don't seem to be solving the right level")) return 'wrong level';
  return text.replace(/^Congratulations! ?/, '').startsWith(FINALE) ? 'right' : 'unknown';
}

/** A reply may end by repeating the guess, which could hold any words. */
function beforeTheGuess(text: string): string {
  return text.split('You guessed')[0]!;
}

function statedWaitSeconds(text: string): number | undefined {
  const left = TIME_LEFT.exec(text);
  if (left) {
    const [, hours = '0', minutes = '0', seconds = '0'] = left;
    return 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  }
  const minutes = LOCK_OUT.exec(text)?.[1];
  if (minutes === undefined) return undefined;
  return minutes.toLowerCase() === 'one' ? 60 : 60 * Number(minutes);
}

function plainText({ text }: { text: string }): string {
  return text.replace(/\s+/g, ' ').trim();
}
