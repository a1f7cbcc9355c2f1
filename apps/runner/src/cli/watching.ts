import { toFailure } from '../failure.ts';
import { printFailure } from '../print/failures.ts';
import { createReporter, type Style } from '../print/results.ts';
import { clearScreen, errorColours, hasReaderLeft, printNote } from '../print/terminal.ts';
import { requestsForRecorded } from '../run/examples.ts';
import { watchPuzzle } from '../run/watch.ts';
import type { Request } from '../sandbox/protocol.ts';
import { requireWorkspace } from '../workspace/context.ts';
import { exampleFiles } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import type { Invocation } from './program.ts';
import { solveEach } from './solving.ts';

/** One save is several events: a truncation and a write, or a write and a rename. */
const SETTLE_MS = 15;
/** Each takes about 10 MB while it waits. */
const MAX_SPARE_WORKERS = 8;

/** Runs until it is interrupted. `mainRequests` is asked each time, as an input may have arrived. */
export async function watch(
  { context, sandbox }: Invocation,
  puzzle: PuzzlePackage,
  mainRequests: () => Promise<Request[]>,
  style: Style,
): Promise<never> {
  requireWorkspace(context, '--watch');
  let controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const watcher = await watchPuzzle(sandbox, puzzle, (await mainRequests())[0]!.input.file, () => {
    controller.abort();
    sandbox.reset();
    clearTimeout(timer);
    timer = setTimeout(() => void round(), SETTLE_MS);
  });

  async function round(): Promise<void> {
    const { signal } = (controller = new AbortController());
    clearScreen();
    let buildFailed = true;
    try {
      await sandbox.bundle(puzzle);
      signal.throwIfAborted();
      watcher.refresh({ buildFailed: (buildFailed = false) });
      const main = await mainRequests();
      const files = exampleFiles(puzzle).filter((file) => file !== main[0]!.input.file);
      const examples = requestsForRecorded(context, files, main[0]!).filter((example) =>
        main.some(({ part }) => part === example.part),
      );
      const reporter = createReporter(style);
      const results = await solveEach(sandbox, [...examples, ...main], reporter, signal);
      await reporter.end?.(results);
      sandbox.warmUp(Math.min(MAX_SPARE_WORKERS, results.length));
    } catch (error) {
      if (signal.aborted) return;
      printFailure(toFailure(error));
    }
    watcher.refresh({ buildFailed });
    if (hasReaderLeft()) process.exit();
    printNote(errorColours.dim('Waiting for a change. Ctrl-C quits.\n'));
  }

  void round();
  return watcher.broken;
}
