import { type Command, Option } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { openPart } from '../../answers/guesses.ts';
import { toFailure, usageFailure } from '../../failure.ts';
import { recordAccepted } from '../../play/fetching.ts';
import { type SampleCorrection, mendSample, parseLines, showPage } from '../../play/reading.ts';
import { printFailure } from '../../print/failures.ts';
import { printNote } from '../../print/terminal.ts';
import { SiteClient } from '../../site/client.ts';
import { findAocPuzzle, requireOpen } from '../../site/day.ts';
import { type PuzzlePage, readPage } from '../../site/page.ts';
import { fetchPage, keepPage, storedPage } from '../../site/text.ts';
import { type Context, requireWorkspace, slashed } from '../../workspace/context.ts';
import { nameOfDate } from '../../workspace/dates.ts';
import { namedPuzzles, onlyPuzzle, type PuzzlePackage } from '../../workspace/packages.ts';
import { readText } from '../../workspace/text.ts';
import { parseWholeNumber, partOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

interface Flags extends SampleCorrection {
  from?: string;
}

/** A page this new is not fetched again to see whether part 2 has appeared. */
const FRESH_MS = 60_000;

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description("Show a puzzle's text, keep it as Markdown, and save its examples as samples.")
    .argument('[name]', 'a puzzle, such as 2023/12')
    .option('--from <page.html>', 'read a saved page, with no token and no network')
    .addOption(partOption('the part to show, or whose sample to mend (default: the last)'))
    .option('--block <n>', "take this block as the sample's input", parseWholeNumber)
    .option('--lines <first-last>', 'take only these lines of the block', parseLines)
    .option('--answer <text>', "take this as the sample's answer")
    .addOption(
      new Option('--drop', "remove the part's samples").conflicts(['block', 'lines', 'answer']),
    )
    .action(async (_name, flags: Flags) => {
      requireWorkspace(context, 'read');
      const puzzle = onlyPuzzle(namedPuzzles(context, command.args), 'read');
      const isMending = ['block', 'lines', 'answer', 'drop'].some((flag) => flag in flags);
      if (flags.from !== undefined) keepPage(puzzle, savedPage(context, puzzle, flags.from));
      else if (shouldFetch(context, puzzle, isMending)) {
        await fetchText(context, puzzle).catch((error: unknown) => {
          if (!storedPage(puzzle)) throw error;
          const failure = toFailure(error);
          // Without a token there was nothing to try, and the kept text is all that was asked for.
          if (failure.kind === 'usage') return;
          printFailure(failure);
          invocation.exitCode = 1;
        });
      }
      const page = storedPage(puzzle)!;
      if ((flags.part ?? 1) > page.parts.length) throw usageFailure('part 2 is still locked');
      if (isMending) {
        await mendSample(puzzle, flags);
      } else {
        // `--part` shows only that part: the later one is cut off here, and `showPage` skips the earlier.
        const parts = page.parts.slice(0, flags.part);
        await showPage(sandbox, puzzle, { ...page, parts }, flags.part);
      }
    });
}

function shouldFetch({ clock }: Context, puzzle: PuzzlePackage, isMending: boolean): boolean {
  const page = storedPage(puzzle);
  if (!page) return true;
  if (page.parts.length > 1 || isMending || !puzzle.aoc) return false;
  // Part 2 is missing. Even with no star in the log, part 1 may have been solved in the browser.
  const hasFirstStar = openPart(puzzle) !== 1;
  return hasFirstStar || clock.now() - page.savedAt > FRESH_MS;
}

async function fetchText(context: Context, { name }: PuzzlePackage): Promise<void> {
  const day = findAocPuzzle(context, 'read', [name]);
  requireOpen(context.clock, day.aoc);
  await fetchPage(new SiteClient(context), day);
  await recordAccepted(context, day);
}

function savedPage(context: Context, { name, aoc }: PuzzlePackage, path: string): PuzzlePage {
  const file = resolve(context.cwd, path);
  if (!existsSync(file)) throw usageFailure(`${slashed(path)}: there is no such file`);
  const page = readPage(readText(file));
  if (page.parts.length === 0)
    throw usageFailure(`${slashed(path)} holds no puzzle; save the day's page as HTML`);
  if (aoc && page.date && nameOfDate(page.date) !== nameOfDate(aoc)) {
    throw usageFailure(`${slashed(path)} is the page of ${nameOfDate(page.date)}, not of ${name}`);
  }
  if (page.isLoggedOut)
    printNote('This page was saved while logged out, so it cannot have part 2.');
  return page;
}
