import type { Line } from './lines.ts';
import { quote } from './show.ts';

/** The note quotes so many lines. */
export const MAX_QUOTED_TITLES = 5;

/** The sentence that says which lines above a puzzle were passed over. */
export function titleNote(titles: Line[]): string | undefined {
  if (titles.length === 0) return undefined;
  const quoted = titles
    .slice(0, MAX_QUOTED_TITLES)
    .map(({ number, text }) => `line ${number} ${quote(text)}`);
  const more = titles.length > MAX_QUOTED_TITLES ? ', and more' : '';
  return `Passed over as a title or a header: ${quoted.join(', ')}${more}.`;
}
