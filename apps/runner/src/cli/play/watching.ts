import { setTimeout as sleep } from 'node:timers/promises';
import { toFailure } from '../../failure.ts';
import { printFailure } from '../../print/failures.ts';
import { listenForKeys } from '../../print/keys.ts';
import type { Style } from '../../print/results.ts';
import {
  clearScreen,
  errorColours,
  hasReaderLeft,
  isOnScreen,
  printNote,
} from '../../print/terminal.ts';
import { watchPuzzle } from '../../run/watch.ts';
import type { Request } from '../../sandbox/protocol.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import type { PuzzlePackage } from '../../workspace/packages.ts';
import { showView } from '../solving.ts';
import { catchUp, reportingFailure } from './fetching.ts';
import { runRound } from './round.ts';
import { submit } from './submitting.ts';

interface Watching {
  /** Asked for each round, as an input may have arrived. */
  requests: () => Promise<Request[]>;
  style: Style;
  /** Show this view, in place of the answers. */
  view?: string;
  /** For when the screen shows something that is yet to be read. */
  keepScreen?: boolean;
}

/** One save is several events: a truncation and a write, or a write and a rename. */
const SETTLE_MS = 15;
/** By then, word of the files that an action has written has come and gone. */
const AFTER_ACTION_MS = 150;

/** Runs until it is interrupted. */
export async function watch(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  { requests, style, view, keepScreen = false }: Watching,
): Promise<never> {
  requireWorkspace(sandbox.context, '--watch');
  sandbox.connect({ isWatched: true, hasScreen: style === 'full' && isOnScreen() });
  let controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let isActing = false;

  function interrupt(): void {
    controller.abort();
    sandbox.interrupt();
    clearTimeout(timer);
  }

  async function round({ clear = true, regardless = false } = {}): Promise<void> {
    interrupt();
    const { signal } = (controller = new AbortController());
    if (clear) clearScreen();
    watcher.loadFailed = false;
    try {
      const main = await requests();
      if (view !== undefined) await showView(sandbox, main[0]!, view);
      else {
        const results = await runRound(sandbox, main, { style, signal, regardless });
        watcher.loadFailed = results.some(({ failure }) => failure?.kind === 'build');
      }
    } catch (error) {
      if (signal.aborted) return;
      printFailure(toFailure(error));
      watcher.loadFailed = true;
    }
    if (hasReaderLeft()) process.exit();
    printNote(errorColours.dim(`Waiting for a change. ${hint}\n`));
  }

  /** A save cannot cut an action short, and what the action has shown stays on the screen. */
  async function act(action: () => Promise<unknown>): Promise<void> {
    interrupt();
    isActing = true;
    clearScreen();
    await reportingFailure(action());
    await sleep(AFTER_ACTION_MS);
    isActing = false;
    await round({ clear: false });
  }

  const watcher = await watchPuzzle(sandbox, puzzle, (await requests())[0]!.input.file, () => {
    if (isActing) return;
    interrupt();
    timer = setTimeout(() => void round(), SETTLE_MS);
  });
  const day = puzzle.aoc && { ...puzzle, aoc: puzzle.aoc };
  const keys: Record<string, [label: string, run: () => unknown]> = {
    ...(day && {
      s: ['submit', () => act(() => submit(sandbox, day, {}))],
      t: ['text', () => act(() => catchUp(sandbox, day))],
    }),
    r: ['run the real input', () => round({ regardless: true })],
    q: ['quit', () => process.exit(0)],
  };
  const hasKeys = listenForKeys((key) => (!isActing || key === 'q') && keys[key]?.[1]());
  const labels = Object.entries(keys).map(([key, [label]]) => `[${key}] ${label}`);
  const hint = hasKeys ? labels.join('  ') : 'Ctrl-C quits.';

  void round({ clear: !keepScreen });
  return watcher.broken;
}
