import { refusal } from '../failure.ts';
import { hasContent, ownInputFile } from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { saveFile, withLock } from '../workspace/saving.ts';
import { type Download, LOGGED_OUT, type SiteClient, STALE_TOKEN } from './client.ts';
import { isLoggedOut, parseHtml } from './page.ts';

/** Saves input.txt unless it has content, and returns its size if it did. */
export function downloadInput(client: SiteClient, day: Day): Promise<number | undefined> {
  const file = ownInputFile(day);
  return withLock(file, async () => {
    if (hasContent(file)) return undefined;
    const download = await client.input(day.aoc);
    const problem = problemWith(download);
    if (problem) throw refusal(`nothing was saved: ${problem}`);
    // The player may have pasted it in the meantime.
    if (hasContent(file)) return undefined;
    saveFile(file, download.body);
    return download.body.length;
  });
}

function problemWith({ body, headers }: Download): string | undefined {
  const text = body.toString();
  if (text.trim() === '') return 'the reply is empty';
  if (
    /^\s*<(!doctype|html|head|body)\b/i.test(text) ||
    headers.get('content-type')?.includes('html')
  ) {
    return isLoggedOut(parseHtml(text)) ? LOGGED_OUT : `the reply is a web page; ${STALE_TOKEN}`;
  }
  if (/^(Puzzle inputs differ by user|Please don't repeatedly request)/.test(text)) {
    return 'the reply is an error message; the day may be closed, or AOC_SESSION out of date';
  }
  // A reply that states its length, or comes in chunks, is known to be whole when it ends.
  const isFramed = headers.has('content-length') || headers.has('transfer-encoding');
  return isFramed || text.endsWith('\n') ? undefined : 'the reply was cut off';
}
