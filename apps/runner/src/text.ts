// Makes text from elsewhere, such as the site's, stay text.
import { escapeControls } from '@p/io';

/** With control characters spelled out, but for line ends and tabs. */
export function withoutControls(text: string): string {
  return text.replace(/[^\n\t]+/g, escapeControls);
}

export function asMarkdown(text: string): string {
  return text.replace(/[\\|<>*_`~&$[\]]/g, '\\$&');
}

export function fromMarkdown(markdown: string): string {
  return markdown.replace(/\\(.)/g, '$1');
}
