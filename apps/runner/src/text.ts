// Makes text from elsewhere, such as the site's, safe to show: it cannot act on a terminal, or be read
// as Markdown.
import { escapeControls } from '@p/io';

/** With control characters spelled out, but for line ends and tabs. */
export function withoutControls(text: string): string {
  return text.replace(/[^\n\t]+/g, escapeControls);
}

/** With a backslash before each character that means something in Markdown. */
export function asMarkdown(text: string): string {
  return text.replace(/[\\|<>*_`~&$[\]]/g, '\\$&');
}

/** Undoes `asMarkdown`. */
export function fromMarkdown(markdown: string): string {
  return markdown.replace(/\\(.)/g, '$1');
}

/** At most `length` characters, of which the last is `…` if any were cut off. */
export function shortened(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  return `${characters.slice(0, length - 1).join('')}…`;
}
