import type { Line } from './lines.ts';
import { quote } from './show.ts';

/** The note quotes so many lines. */
const MAX_QUOTED_TITLES = 5;

/** The sentence that says which lines above a puzzle were passed over. It takes no more of them than it needs. */
export function titleNote(titles: Iterable<Line>): string | undefined {
  const quoted: string[] = [];
  for (const { number, text } of titles) {
    const isOneTooMany = quoted.length === MAX_QUOTED_TITLES;
    quoted.push(isOneTooMany ? 'and more' : `line ${number} ${quote(text)}`);
    if (isOneTooMany) break;
  }
  if (quoted.length === 0) return undefined;
  return `Passed over as a title or a header: ${quoted.join(', ')}.`;
}
