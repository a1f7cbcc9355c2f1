// Connects the loop to the files, the terminal and the site.
import { type Part, textToSend } from '@p/puzzle';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openPart } from '../answers/guesses.ts';
import { Failure, refusal, toFailure } from '../failure.ts';
import { printFailure } from '../print/failures.ts';
import { listenToKeyboard } from '../print/keys.ts';
import { printAnswerToSend, type Style } from '../print/results.ts';
import {
  clearScreen,
  errorColours,
  hasReaderLeft,
  isAtKeyboard,
  isOnScreen,
  printNote,
} from '../print/terminal.ts';
import { FilesRead } from '../run/files-read.ts';
import { type PartResult, solve } from '../run/solve.ts';
import { watchPuzzle } from '../run/watch.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { findAocPuzzle } from '../site/day.ts';
import { displayPath, isWithin, requireWorkspace } from '../workspace/context.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import type { Day, PuzzlePackage } from '../workspace/packages.ts';
import { CallChecker } from './checking.ts';
import { catchUp, reportingFailure } from './fetching.ts';
import { singleKeyFilter } from './keys.ts';
import { Loop, type Round, type Shown } from './loop.ts';
import { askAndMend } from './mending.ts';
import { mendSample } from './reading.ts';
import { runRound } from './round.ts';
import { showView } from './solving.ts';
import { submit } from './submitting.ts';

interface WatchOptions {
  /** Asked for each round, as an input may have arrived. */
  requests: () => Promise<Request[]>;
  /** What `--input` has named, in full. */
  inputFile?: string;
  style: Style;
  /** Show this view, in place of the answers. */
  view?: string;
  /** For when the screen shows something that is yet to be read. */
  keepScreen?: boolean;
}

type Keys = Record<string, { label: string; action: () => void }>;

/** A solver may read files anywhere, so those are polled, and their folders are not watched. */
const POLL_MS = 100;

/** Runs until it is interrupted. */
export async function watch(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  { requests, inputFile, style, view, keepScreen }: WatchOptions,
): Promise<never> {
  const { context } = sandbox;
  requireWorkspace(context, '--watch');
  sandbox.connect({
    isWatched: true,
    hasScreen: style === 'full' && isOnScreen(),
    hasInstalledKit: !existsSync(join(context.home, 'packages/kit')),
  });
  // The requests for the real input. Making them loads the puzzle, which may hang. So they are made in
  // each round, which a save can stop.
  let current: Request[] = [];
  const ownInput = ownInputFile(puzzle);
  const day = (): Day => findAocPuzzle(context, 'submit', [puzzle.name]);
  const partToSend = (): Part | undefined =>
    current.length === 1 ? current[0]!.part : openPart(puzzle);

  const filesRead = new FilesRead();
  const checker = new CallChecker(context, puzzle.folder);

  function runAndCheck(round: Round): Promise<void> {
    const running = run(round);
    void checker.checkBeside(running, round.signal, () => loop.results);
    return running;
  }

  async function run(round: Round): Promise<void> {
    if (!round.keepScreen) clearScreen();
    filesRead.forget();
    watcher.loadFailed = false;
    try {
      watcher.seeInputs();
      current = await requests();
      round.signal.throwIfAborted();
      if (view === undefined) await runRound(sandbox, current, style, round);
      else await showView(sandbox, current[0]!, view);
      if (round.signal.aborted) return;
      remindOfAnswer();
      watcher.loadFailed = loop.results.some(({ failure }) => failure?.kind === 'build');
    } catch (error) {
      if (round.signal.aborted) return;
      printFailure(toFailure(error));
      watcher.loadFailed = true;
    }
    filesRead.settle();
    if (hasReaderLeft()) process.exit();
    printNote(errorColours.dim(`Waiting for a change.${hint}\n`));
  }

  function isWanted({ input, part }: PartResult): boolean {
    const request = current.find((one) => one.part === part && one.input.owner === ownInput);
    return request?.input.name === input && part === partToSend();
  }

  /** Repeats the answer that a key would send, if another part has printed since. */
  function remindOfAnswer(): void {
    const wanted = puzzle.aoc && style === 'full' ? loop.results.find(isWanted) : undefined;
    if (!wanted || wanted.rejected || wanted === loop.results.at(-1)) return;
    const isEdited = current.some(
      ({ part, input }) => part === wanted.part && input.file !== ownInput,
    );
    printAnswerToSend(isEdited ? 'f' : 's', wanted);
  }

  async function send(screen: Shown, force: boolean): Promise<void> {
    const { input, options = {} } = current[0] ?? {};
    if (hasOwnInput(puzzle) && (view !== undefined || input?.owner !== ownInput)) {
      throw refusal('nothing was sent: the screen does not show the answer to input.txt');
    }
    // Options from the command line are as doubtful as recorded ones.
    const hasOptions = Object.keys(options).length > 0;
    const results = screen.results.map((result) => (hasOptions ? { ...result, options } : result));
    try {
      const flags = { part: partToSend(), force };
      await submit(sandbox, day(), flags, { ...screen, results, requireCurrent, confirm });
    } catch (error) {
      if (error === screen.signal.reason)
        throw refusal('nothing was sent, since a file has changed');
      throw error;
    }
  }

  function requireCurrent(): void {
    const file = filesRead.changedFile();
    if (file) throw refusal(`nothing was sent, since ${displayPath(context, file)} has changed`);
  }

  /** Nothing shows which files another program has read, so only a new run proves the answer current. */
  async function confirm(request: Request, answer: string): Promise<void> {
    if (!filesRead.hasUsedProgram) return;
    printNote(
      'The solver starts another program, so it runs once more before the answer goes out.',
    );
    const shown = current.find(
      ({ part, input }) => part === request.part && input.owner === ownInput,
    );
    const again = await solve(sandbox, shown ?? request);
    filesRead.settle();
    if (again.failure) throw new Failure(again.failure);
    if (again.answer === null || textToSend(again.answer) !== answer) {
      throw refusal('nothing was sent, since the solver now gives another answer');
    }
  }

  const loop: Loop = new Loop({
    run: runAndCheck,
    interrupt: () => sandbox.interrupt(),
    isWanted,
    send: (screen, force) => onClearScreen(() => send(screen, force)),
    note: printNote,
  });
  const watcher = await watchPuzzle(sandbox, puzzle, inputFile ?? ownInput, saved);
  sandbox.sources.on('use', (use) => filesRead.note(use));
  // The solver's notice of a write of its own may arrive after the write. So a change has to last until the next poll.
  let changedAtLastPoll: string | undefined;
  setInterval(() => {
    const file = filesRead.changedFile();
    if (file && file === changedAtLastPoll) saved(file);
    changedAtLastPoll = file;
  }, POLL_MS).unref();

  function saved(file: string): void {
    // Another round follows, which reads everything anew. A send still has to know what was read.
    if (!loop.isActing) filesRead.forget();
    const isRealInput =
      file === ownInput ||
      current.some(({ input }) => input.file === file && input.owner === ownInput);
    const isExample = isWithin(puzzle.inputs, file) && !isRealInput;
    loop.saved(isExample ? 'examples' : 'solution');
  }

  function changeSample(change: (part: Part | undefined) => Promise<void>): void {
    const part = partWithFailingSample(loop.results);
    loop.act(() => reportingFailure(change(part)));
  }

  const siteKeys: Keys = {
    s: { label: 'submit', action: () => loop.send() },
    f: { label: 'force', action: () => loop.send({ force: true }) },
    t: {
      label: 'text',
      action: () => loop.act(() => onClearScreen(() => catchUp(sandbox, day()))),
    },
    m: {
      label: 'mend sample',
      action: () => changeSample((part) => askAndMend(sandbox, puzzle, part)),
    },
    d: {
      label: 'drop sample',
      action: () => changeSample((part) => mendSample(puzzle, { part, drop: true })),
    },
  };
  const keys: Keys = {
    ...(puzzle.aoc ? siteKeys : {}),
    r: { label: 'real input', action: () => loop.run({ despiteFailures: true }) },
    q: { label: 'quit', action: () => process.exit(0) },
  };
  const labels = Object.entries(keys).map(([key, { label }]) => `[${key}] ${label}`);
  const hint = isAtKeyboard() ? `\n${labels.join('  ')}` : ' Ctrl-C quits.';
  if (isAtKeyboard()) {
    const filter = singleKeyFilter((key) => pressed(loop, keys, key));
    listenToKeyboard((text) => {
      loop.typed();
      filter(text);
    });
  }

  loop.run({ keepScreen });
  return watcher.broken;
}

/** A key's action is dropped if a file is saved before it runs, since the screen has then changed. */
function pressed(loop: Loop, keys: Keys, key: string): (() => void) | undefined {
  const action = keys[key]?.action;
  if (!action) return undefined;
  // Quitting does not wait, and works during another action too.
  if (key === 'q') action();
  if (loop.isActing) return undefined;
  const savesAtPress = loop.saves;
  return () => {
    if (loop.saves !== savesAtPress)
      printNote(`[${key}] was left undone, since a file has changed.`);
    else if (!loop.isActing) action();
  };
}

function onClearScreen(action: () => Promise<void>): Promise<void> {
  clearScreen();
  return reportingFailure(action());
}

function partWithFailingSample(results: readonly PartResult[]): Part | undefined {
  const samples = results.filter(({ input }) => /sample\d+\.txt$/.test(input));
  return samples.find(({ status }) => status !== 'correct')?.part;
}
