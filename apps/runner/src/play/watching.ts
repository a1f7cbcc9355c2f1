// Connects the loop to the files, the terminal and the site.
import type { Part } from '@p/puzzle';
import { openPart } from '../answers/guesses.ts';
import { refusal, toFailure } from '../failure.ts';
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
import type { PartResult } from '../run/solve.ts';
import { watchPuzzle } from '../run/watch.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { findAocPuzzle } from '../site/day.ts';
import { isWithin, requireWorkspace } from '../workspace/context.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import type { Day, PuzzlePackage } from '../workspace/packages.ts';
import { catchUp, reportingFailure } from './fetching.ts';
import { singleKeyFilter } from './keys.ts';
import { Loop, type Round } from './loop.ts';
import { askAndMend } from './mending.ts';
import { mendSample } from './reading.ts';
import { runRound } from './round.ts';
import { showView } from './solving.ts';
import { type Screen, submit } from './submitting.ts';

interface Watching {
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

type Keys = Record<string, [label: string, action: () => void]>;

/** Runs until it is interrupted. */
export async function watch(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  watching: Watching,
): Promise<never> {
  const { context } = sandbox;
  const { requests, style, view, keepScreen } = watching;
  requireWorkspace(context, '--watch');
  sandbox.connect({ isWatched: true, hasScreen: style === 'full' && isOnScreen() });
  // They come with each round, when a save can already stop a puzzle that hangs as it loads.
  let main: Request[] = [];
  const ownInput = ownInputFile(puzzle);
  const day = (): Day => findAocPuzzle(context, 'submit', [puzzle.name]);
  const partToSend = (): Part | undefined => (main.length === 1 ? main[0]!.part : openPart(puzzle));

  async function run(round: Round): Promise<void> {
    if (!round.keepScreen) clearScreen();
    watcher.loadFailed = false;
    try {
      watcher.seeInputs();
      main = await requests();
      round.signal.throwIfAborted();
      if (view === undefined) await runRound(sandbox, main, style, round);
      else await showView(sandbox, main[0]!, view);
      if (round.signal.aborted) return;
      remindOfAnswer();
      watcher.loadFailed = loop.results.some(({ failure }) => failure?.kind === 'build');
    } catch (error) {
      if (round.signal.aborted) return;
      printFailure(toFailure(error));
      watcher.loadFailed = true;
    }
    if (hasReaderLeft()) process.exit();
    printNote(errorColours.dim(`Waiting for a change.${hint}\n`));
  }

  function isWanted({ input, part }: PartResult): boolean {
    const request = main.find((one) => one.part === part && one.input.owner === ownInput);
    return request?.input.name === input && part === partToSend();
  }

  /** The other part's reruns may have come after the answer that a send is for. */
  function remindOfAnswer(): void {
    const wanted = puzzle.aoc && style === 'full' ? loop.results.find(isWanted) : undefined;
    if (!wanted || wanted === loop.results.at(-1)) return;
    const isEdited = main.some(
      ({ part, input }) => part === wanted.part && input.file !== ownInput,
    );
    printAnswerToSend(isEdited ? 'f' : 's', wanted);
  }

  async function send(screen: Screen, force: boolean): Promise<void> {
    const { input, options = {} } = main[0] ?? {};
    if (hasOwnInput(puzzle) && (view !== undefined || input?.owner !== ownInput)) {
      throw refusal('nothing was sent: the screen does not show the answer to input.txt');
    }
    // Options from the command line are as doubtful as recorded ones.
    const hasOptions = Object.keys(options).length > 0;
    const results = screen.results.map((result) => (hasOptions ? { ...result, options } : result));
    await submit(sandbox, day(), { part: partToSend(), force }, { ...screen, results }).catch(
      (error: unknown) => {
        throw error === screen.signal.reason
          ? refusal('nothing was sent, since a file has changed')
          : error;
      },
    );
  }

  const loop: Loop = new Loop({
    run,
    interrupt: () => sandbox.interrupt(),
    isWanted,
    send: (screen, force) => onClearScreen(() => send(screen, force)),
    note: printNote,
  });
  const watcher = await watchPuzzle(sandbox, puzzle, watching.inputFile ?? ownInput, (file) => {
    const isSolved =
      file === ownInput ||
      main.some(({ input }) => input.file === file && input.owner === ownInput);
    loop.saved(isWithin(puzzle.inputs, file) && !isSolved ? 'examples' : 'solution');
  });

  const mend = (how: (part: Part | undefined) => Promise<void>) => (): void => {
    const part = failingPart(loop.results);
    loop.act(() => reportingFailure(how(part)));
  };
  const keys: Keys = {
    ...(puzzle.aoc && {
      s: ['submit', () => loop.send()],
      f: ['force', () => loop.send({ force: true })],
      t: ['text', () => loop.act(() => onClearScreen(() => catchUp(sandbox, day())))],
      m: ['mend sample', mend((part) => askAndMend(sandbox, puzzle, part))],
      d: ['drop sample', mend((part) => mendSample(puzzle, { part, drop: true }))],
    }),
    r: ['real input', () => loop.run({ despiteFailures: true })],
    q: ['quit', () => process.exit(0)],
  };
  const labels = Object.entries(keys).map(([key, [label]]) => `[${key}] ${label}`);
  const hint = isAtKeyboard() ? `\n${labels.join('  ')}` : ' Ctrl-C quits.';
  if (isAtKeyboard()) listenToKeyboard(singleKeyFilter((key) => pressed(loop, keys, key)));

  loop.run({ keepScreen });
  return watcher.broken;
}

/** A key's action is dropped if a file is saved before it runs, since the screen has then changed. */
function pressed(loop: Loop, keys: Keys, key: string): (() => void) | undefined {
  const [action, { saves }] = [keys[key]?.[1], loop];
  if (key === 'q') action!();
  if (!action || loop.isActing) return undefined;
  return () => {
    if (loop.saves !== saves) printNote(`[${key}] was left undone, since a file has changed.`);
    else if (!loop.isActing) action();
  };
}

function onClearScreen(action: () => Promise<void>): Promise<void> {
  clearScreen();
  return reportingFailure(action());
}

function failingPart(results: readonly PartResult[]): Part | undefined {
  return results.find(({ input, status }) => /sample\d+\.txt$/.test(input) && status !== 'correct')
    ?.part;
}
