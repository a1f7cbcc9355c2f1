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

export function readReply(html: string): SiteReply {
  const page = parseHtml(html);
  const article = page.querySelector('main article') ?? page.querySelector('article');
  const text = plainText(article ?? page.querySelector('main') ?? page);
  const isPuzzle = page.querySelector('article.day-desc') !== null;
  let outcome = article && !isPuzzle ? outcomeOf(text) : 'unknown';
  // The reply to a year's last star opens with the end of its story.
  const isFinale = page
    .querySelectorAll('p.aside')
    .some((aside) => plainText(aside).includes(FINALE));
  if (outcome === 'unknown' && isLoggedOut(page)) outcome = 'logged out';
  else if (outcome === 'unknown' && isFinale && !isPuzzle) outcome = 'right';
  const isWrong = outcome === 'wrong' || outcome.startsWith('too');
  const stated = isWrong || outcome === 'wait' ? statedWait(text) : undefined;
  return {
    outcome,
    text,
    isSomeoneElses:
      isWrong && text.split('You guessed')[0]!.includes('right answer for someone else'),
    waitSeconds: stated ?? (outcome === 'wait' ? SHORTEST_WAIT_SECONDS : 0),
  };
}

function plainText({ text }: { text: string }): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Only the opening words count: later ones may echo the guess, or be a puzzle's own text. */
function outcomeOf(text: string): SiteReply['outcome'] {
  if (text.startsWith("That's not the right answer")) {
    const bound = /your answer is (too (?:high|low))/.exec(text.split('You guessed')[0]!);
    return (bound?.[1] as Verdict | undefined) ?? 'wrong';
  }
  if (text.startsWith("That's the right answer")) return 'right';
  if (text.startsWith('You gave an answer too recently')) return 'wait';
  if (text.startsWith("You don't seem to be solving the right level")) return 'wrong level';
  return text.replace(/^Congratulations! ?/, '').startsWith(FINALE) ? 'right' : 'unknown';
}

function statedWait(text: string): number | undefined {
  const left = /You have (?:(\d+)h ?)?(?:(\d+)m ?)?(?:(\d+)s )?left to wait/.exec(text);
  if (left) return [1, 2, 3].reduce((seconds, group) => seconds * 60 + Number(left[group] ?? 0), 0);
  const minutes = /please wait (one|\d+) minutes?/i.exec(text)?.[1];
  return minutes === undefined ? undefined : 60 * (Number(minutes) || 1);
}
