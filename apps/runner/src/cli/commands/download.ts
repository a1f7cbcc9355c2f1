import type { Command } from 'commander';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal } from '../../failure.ts';
import { withStatus } from '../../print/progress.ts';
import { print, printNote } from '../../print/terminal.ts';
import { formatBytes } from '../../units.ts';
import { type Page, SiteClient } from '../../site/client.ts';
import { findAocPuzzle, requireOpen, timeLeft } from '../../site/day.ts';
import { type Context, displayPath } from '../../workspace/context.ts';
import { type AocDay, opensAt } from '../../workspace/dates.ts';
import { hasContent, ownInputFile } from '../../workspace/inputs.ts';
import { saveFile } from '../../workspace/saving.ts';
import type { Invocation } from '../program.ts';

/** In case this machine's clock is a little ahead of the site's. */
const GRACE_MS = 1000;

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Fetch your input, once, as input.txt.')
    .argument('[name]', 'a puzzle, such as 2023/12')
    .option('--wait', 'count down until the day opens')
    .action(() => download(context, command));
}

async function download(context: Context, command: Command): Promise<void> {
  const puzzle = findAocPuzzle(context, 'download', command.args);
  const file = ownInputFile(puzzle);
  const name = displayPath(context, file);
  const isThere = (): boolean => {
    if (hasContent(file)) print(`${name} is there already. Delete it to download it again.`);
    return hasContent(file);
  };
  if (isThere()) return;
  if (!command.opts().wait) requireOpen(puzzle.aoc, '; --wait counts down');
  // Before any wait, so that a missing token does not come to light at the opening.
  const client = new SiteClient(context);
  await waitForOpening(puzzle.aoc);

  const page = await client.input(puzzle.aoc);
  const problem = problemWith(page);
  if (problem) throw refusal(`nothing was saved: ${problem}`);
  if (isThere()) return;
  saveFile(file, page.body);
  print(`Saved ${name} (${formatBytes(page.body.length)}).`);
}

async function waitForOpening(aoc: AocDay): Promise<void> {
  if (Date.now() >= opensAt(aoc)) return;
  printNote(`${timeLeft(aoc)}. Waiting; Ctrl-C quits.`);
  // Short naps that look at the clock, since one long timer would lose the time a laptop sleeps.
  const naps = async (): Promise<void> => {
    while (Date.now() < opensAt(aoc) + GRACE_MS) await sleep(200);
  };
  await withStatus(naps(), () => timeLeft(aoc));
}

function problemWith({ body, headers }: Page): string | undefined {
  const text = body.toString();
  if (text.trim() === '') return 'the reply is empty';
  if (
    /^\s*<(!doctype|html|head|body)\b/i.test(text) ||
    headers.get('content-type')?.includes('html')
  ) {
    return 'the reply is a web page, not an input; AOC_SESSION may be out of date';
  }
  if (/^(Puzzle inputs differ by user|Please don't repeatedly request)/.test(text)) {
    return 'the reply is an error message; the day may be closed, or AOC_SESSION out of date';
  }
  // A reply that states its length, or comes in chunks, is known to be whole when it ends.
  const isFramed = headers.has('content-length') || headers.has('transfer-encoding');
  return isFramed || text.endsWith('\n') ? undefined : 'the reply was cut off';
}
