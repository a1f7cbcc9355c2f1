// Each account has its own input. So an answer is sent, or a star is logged, only once the cookie is known
// to be of the account that input.txt is from: it has downloaded the file, or has fetched the same text.
import { join } from 'node:path';
import { hasInputChanged } from '../answers/recorded.ts';
import { readWholeLog } from '../answers/schema.ts';
import { updateRecorded, openAnswers } from '../answers/writer.ts';
import { ifPossible, refusal } from '../failure.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import { tryReadJson } from '../workspace/json.ts';
import type { Day } from '../workspace/packages.ts';
import { saveFile, saveJson, withLock } from '../workspace/saving.ts';
import { digestOfBytes, digestOfInput } from '../workspace/text.ts';
import { type Download, LOGGED_OUT, type SiteClient, STALE_TOKEN } from './client.ts';
import { isLoggedOut, parseHtml } from './page.ts';

const HTML_START = /^\s*<(!doctype|html|head|body)\b/i;
const SITE_ERROR = /^(Puzzle inputs differ by user|Please don't repeatedly request)/;

/** Saves input.txt unless it has content, and returns its size if it did. */
export function downloadInput(client: SiteClient, day: Day): Promise<number | undefined> {
  const file = ownInputFile(day);
  return withLock(file, async () => {
    if (hasOwnInput(day)) return undefined;
    const body = await fetchInput(client, day, 'nothing was saved');
    // The player may have pasted it in the meantime.
    if (hasOwnInput(day)) return undefined;
    saveFile(file, body);
    await rememberCookie(client, day);
    return body.length;
  });
}

/** For an input.txt that is only a copy, and has earned no verdict: saves the account's input in its place. */
export function replaceCopiedInput(client: SiteClient, day: Day): Promise<void> {
  const file = ownInputFile(day);
  return withLock(file, async () => {
    if (isKnownCookie(client, day) || readWholeLog(day).guesses.length > 0) return;
    const copy = digestOfInput(file);
    const body = await fetchInput(client, day, 'nothing was saved');
    // The player may have pasted another in the meantime.
    if (digestOfInput(file) !== copy) return;
    if (digestOfBytes(body) !== copy) {
      // So that what is recorded for the copy is not applied to the new input.
      await updateRecorded(file, (same) => same, { stampsHash: true });
      saveFile(file, body);
    }
    await rememberCookie(client, day);
  });
}

export function isKnownCookie(client: SiteClient, day: Day): boolean {
  const digest = digestOfInput(ownInputFile(day));
  return digest !== undefined && knownCookies(day).includes(client.fingerprint(digest));
}

/** Throws unless input.txt is the input of the cookie's account. */
export async function requireOwnInput(client: SiteClient, day: Day): Promise<void> {
  // With no input, and no verdicts about an earlier one, there is nothing to mix up.
  const hasVerdicts = (): boolean => readWholeLog(day).guesses.some(({ input }) => input);
  if (!hasOwnInput(day) && !hasVerdicts()) return;
  await downloadInput(client, day);
  await withLock(ownInputFile(day), async () => {
    if (isKnownCookie(client, day)) return;
    const theirs = digestOfBytes(await fetchInput(client, day, 'nothing was sent or written'));
    if (theirs === digestOfInput(ownInputFile(day))) return rememberCookie(client, day);
    throw refusal(
      `nothing was sent or written: the site has a different input for this cookie than inputs/${day.name}/input.txt.\n` +
        "If AOC_SESSION is another account's, put yours back. If the file was edited or is not yours, move it away and " +
        `run pnpm download ${day.name}. Its stars are kept, and come back with it.`,
    );
  });
}

function cookiesFile({ inputs }: Day): string {
  return join(inputs, 'input.cookies.json');
}

function knownCookies(day: Day): string[] {
  return tryReadJson<{ fingerprints?: string[] }>(cookiesFile(day))?.fingerprints ?? [];
}

async function rememberCookie(client: SiteClient, day: Day): Promise<void> {
  const file = ownInputFile(day);
  const fingerprints = new Set([...knownCookies(day), client.fingerprint(digestOfInput(file)!)]);
  ifPossible(() => saveJson(cookiesFile(day), { fingerprints: [...fingerprints] }));
  await openAnswers(day);
  // The site has confirmed this input, so the answers file is switched to it.
  if (hasInputChanged(file)) await updateRecorded(file, (same) => same);
}

async function fetchInput(client: SiteClient, day: Day, consequence: string): Promise<Buffer> {
  const download = await client.input(day.aoc);
  const problem = problemWith(download);
  if (problem) throw refusal(`${consequence}: ${problem}`);
  return download.body;
}

function problemWith({ body, headers }: Download): string | undefined {
  const text = body.toString();
  if (text.trim() === '') return 'the reply is empty';
  if (HTML_START.test(text) || headers.get('content-type')?.includes('html')) {
    return isLoggedOut(parseHtml(text)) ? LOGGED_OUT : `the reply is a web page; ${STALE_TOKEN}`;
  }
  if (SITE_ERROR.test(text)) {
    return 'the reply is an error message; the day may be closed, or AOC_SESSION out of date';
  }
  // A reply that states its length, or comes in chunks, is known to be whole when it ends.
  const isFramed = headers.has('content-length') || headers.has('transfer-encoding');
  return isFramed || text.endsWith('\n') ? undefined : 'the reply was cut off';
}
