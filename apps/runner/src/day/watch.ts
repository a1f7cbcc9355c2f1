import { type Part, PARTS } from '@p/puzzle';
import { expectedAnswer, readRecorded, recordedInputs } from '@p/puzzle/files';
import { watch as watchFiles } from 'chokidar';
import { once } from 'node:events';
import type { Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Context, requireWorkspace } from '../context.ts';
import { toFailure, usageFailure } from '../failure.ts';
import { chooseInput, inputAt } from '../inputs.ts';
import { LoadedPuzzle } from '../loaded-puzzle.ts';
import { printFailure } from '../print/failures.ts';
import { createReporter, type Style } from '../print/results.ts';
import { clearScreen, errorColours, printNote } from '../print/terminal.ts';
import type { Selection } from '../results.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { type Run, solveAndReport } from './solve.ts';

type Request = Selection & { input?: string; example?: boolean };

/** One save is several events: a truncation and a write, or a write and a rename. */
const SETTLE_MS = 15;
/** Editors' swap files and backups have other endings. */
const SOURCE_OR_INPUT = /^[^.].*\.([cm]?[jt]sx?|json|txt)$/;

/** Runs until it is interrupted. */
export async function watch(
  context: Context,
  first: LoadedPuzzle,
  request: Request,
  style: Style,
): Promise<number> {
  requireWorkspace(context, '--watch');
  if (request.input === '-') throw usageFailure('--watch cannot read standard input');
  const { folder, inputs } = first.package;
  const namedInput = request.input === undefined ? undefined : resolve(context.cwd, request.input);
  let current = { puzzle: first, controller: new AbortController() };
  let timer: NodeJS.Timeout | undefined;

  // Folders are watched, and not files, so that a file may be replaced or may not exist yet.
  const sources = join(folder, 'src');
  const folders = new Set([folder, inputs]);
  if (namedInput) folders.add(dirname(namedInput));
  const isElsewhere = (path: string, stats?: Stats): boolean =>
    stats?.isDirectory() === true &&
    !folders.has(path) &&
    !path.startsWith(sources) &&
    !inputs.startsWith(path);
  const watcher = watchFiles([...folders], {
    ignoreInitial: true,
    ignored: isElsewhere,
  });
  const alsoWatch = (file: string): void => {
    if (folders.size < folders.add(dirname(file)).size) watcher.add(dirname(file));
  };
  const onChange = (_event: string, path: string | null): void => {
    const name = basename(path ?? '');
    if (SOURCE_OR_INPUT.test(name) || (namedInput && name === basename(namedInput))) restart();
  };
  const restart = (): void => {
    current.controller.abort();
    current.puzzle.discard();
    clearTimeout(timer);
    timer = setTimeout(() => {
      const puzzle = new LoadedPuzzle(context, first.package, first.timeoutSeconds);
      current = { puzzle, controller: new AbortController() };
      void runOnce();
    }, SETTLE_MS);
  };

  async function runOnce(): Promise<void> {
    const { puzzle, controller } = current;
    clearScreen();
    try {
      (await puzzle.bundle()).sources.forEach(alsoWatch);
      controller.signal.throwIfAborted();
      await solveAndReport(
        runsOf(context, puzzle, request),
        request,
        createReporter(style),
        controller.signal,
      );
    } catch (error) {
      if (controller.signal.aborted) return;
      const failure = toFailure(error);
      if (failure.file) alsoWatch(resolve(context.cwd, failure.file));
      printFailure(failure);
    }
    Sandbox.warmUp(context);
    printNote(errorColours.dim('Waiting for a change. Ctrl-C quits.\n'));
  }

  await once(watcher, 'ready');
  // chokidar drops a change that comes within 50 ms of the last. Its raw events miss none.
  watcher.on('raw', onChange).on('add', (path) => onChange('add', path));
  // A new folder may have its files before it is watched.
  watcher.on('addDir', restart);
  void runOnce();
  const [error] = (await once(watcher, 'error').catch((thrown: unknown) => [thrown])) as unknown[];
  await watcher.close();
  throw error;
}

/** The recorded examples, each for the parts that it has answers to, and then the main input. */
function runsOf(context: Context, puzzle: LoadedPuzzle, request: Request): Run[] {
  const main = chooseInput(context, puzzle.package, request);
  const examples = recordedInputs(puzzle.package.inputs)
    .filter((file) => file !== main.file && !basename(file).startsWith('input.'))
    .flatMap((file): Run[] => {
      const recorded = readRecorded(file);
      const isWanted = (part: Part): boolean =>
        (request.part ?? part) === part && expectedAnswer(recorded, part) !== undefined;
      const parts = PARTS.filter(isWanted);
      const only = { part: parts.length === 1 ? parts[0] : undefined, options: {} };
      return parts.length > 0 ? [{ puzzle, source: inputAt(context, file), only }] : [];
    });
  return [...examples, { puzzle, source: main }];
}
