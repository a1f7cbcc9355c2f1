import { parse } from 'node-html-parser';
import type { Verdict } from '../workspace/guesses.ts';

export interface SiteReply {
  /** `wait` and `wrong level` mean that the answer was not judged. */
  outcome: Verdict | 'wait' | 'wrong level' | 'unknown';
  waitSeconds: number;
  text: string;
}

const SHORTEST_WAIT_SECONDS = 60;

export function readReply(html: string): SiteReply {
  const page = parse(html, { blockTextElements: { script: false, style: false } });
  const article = page.querySelector('main article') ?? page.querySelector('article');
  const text = (article ?? page.querySelector('main') ?? page).text.replace(/\s+/g, ' ').trim();
  const outcome = article ? outcomeOf(text) : 'unknown';
  const mustWait = outcome !== 'right' && outcome !== 'wrong level' && outcome !== 'unknown';
  const stated = mustWait ? statedWait(text) : undefined;
  return { outcome, text, waitSeconds: stated ?? (outcome === 'wait' ? SHORTEST_WAIT_SECONDS : 0) };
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
  return /^(Congratulations! ?)?You've finished every puzzle/.test(text) ? 'right' : 'unknown';
}

function statedWait(text: string): number | undefined {
  const left = /You have (?:(\d+)h ?)?(?:(\d+)m ?)?(?:(\d+)s )?left to wait/.exec(text);
  if (left) return [1, 2, 3].reduce((seconds, group) => seconds * 60 + Number(left[group] ?? 0), 0);
  const minutes = /please wait (one|\d+) minutes?/i.exec(text)?.[1];
  return minutes === undefined ? undefined : 60 * (Number(minutes) || 1);
}
