import { type Command, Option } from 'commander';
import { existsSync, openSync, realpathSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { adopt, preview, requireCurrentLibrary } from '../../adopt/adopt.ts';
import { type Collection, type FoundDay, readCollection } from '../../adopt/collection.ts';
import type { Confirm } from '../../adopt/confirmed.ts';
import { hasPackage, mayBeReplaced } from '../../adopt/day-packages.ts';
import { parseExpression } from '../../adopt/expression.ts';
import { inputDigestsOf } from '../../adopt/imported-inputs.ts';
import { usageFailure } from '../../failure.ts';
import { syncDay } from '../../play/fetching.ts';
import { askForAnswer, printAdoption } from '../../print/adoption.ts';
import { isAtKeyboard, printNote } from '../../print/terminal.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { SiteClient } from '../../site/client.ts';
import { replaceCopiedInput } from '../../site/download.ts';
import { keepPage, storedPage } from '../../site/text.ts';
import { type Context, isWithin, requireWorkspace } from '../../workspace/context.ts';
import { nameOfDate, opensAt } from '../../workspace/dates.ts';
import { ownInputFile } from '../../workspace/inputs.ts';
import { type Day, listDays } from '../../workspace/packages.ts';
import { digestOfInput } from '../../workspace/text.ts';
import type { Invocation } from '../dispatch.ts';
import { parseYear, timeoutOption } from '../flags.ts';
import { withEachDay } from './sync.ts';

interface Flags {
  call?: string;
  year?: number;
  timeout: number;
  sync?: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

const TIMEOUT_SECONDS = 15;

export function define(command: Command, { context, sandbox }: Invocation): void {
  command
    .description('Take in a folder of solutions as they are. Each is run, to see how it works.')
    .argument('<folder>', 'it is only read')
    .option('--sync', 'first fetch the missing inputs, and the accepted answers that prove a part')
    .option('--yes', 'take each suggested value without asking')
    .option('--call <expression>', 'gives a part\'s answer, as in "day.solve(lines, part)"')
    .option('--year <n>', 'for the days whose paths name none', parseYear)
    .addOption(timeoutOption('stop a run after this long').default(TIMEOUT_SECONDS))
    .addOption(
      new Option('--dry-run', 'only list the days, and run and write nothing').conflicts('sync'),
    )
    .action(async (path: string, flags: Flags) => {
      requireWorkspace(context, 'adopt');
      requireCurrentLibrary(context.home);
      const call = flags.call === undefined ? undefined : parseExpression(flags.call);
      const collection = readCollection(rootOf(context, path), flags.year);
      if (flags.sync) await syncCollection(sandbox, collection);
      sandbox.connect({ output: openSync(devNull, 'w') });
      const adoption = flags.dryRun
        ? preview(context.home, collection, call)
        : await adopt(sandbox, collection, {
            call,
            timeout: flags.timeout,
            confirm: confirmFor(flags),
          });
      if (!flags.dryRun) fillInTitles(context, collection);
      const words = flags.year ? [path, '--year', String(flags.year)] : [path];
      printAdoption(adoption, words, flags.sync ?? false);
    });
}

function confirmFor({ yes }: Flags): Confirm {
  if (yes) return ({ suggested }) => Promise.resolve(suggested);
  return isAtKeyboard() ? askForAnswer : () => Promise.resolve(undefined);
}

/** For the days that `adopt` may write. All that it fetches is saved at once, so an interrupted one loses nothing. */
async function syncCollection(sandbox: Sandbox, collection: Collection): Promise<void> {
  const { context } = sandbox;
  const client = new SiteClient(context);
  const open = collection.days.filter(({ aoc }) => opensAt(aoc) <= context.clock.now());
  const found = new Map(open.map((day) => [packageFor(context, day), day]));
  const days = [...found.keys()].filter(
    ({ home, name }) => !hasPackage(home, name) || mayBeReplaced(home, name),
  );
  await withEachDay(days, 'adopt --sync', async (day) => {
    // An earlier `adopt` may have brought the collection's input, which need not be the account's.
    const digest = digestOfInput(ownInputFile(day));
    if (digest && inputDigestsOf(collection, found.get(day)!).includes(digest))
      await replaceCopiedInput(client, day);
    if (digest && digest !== digestOfInput(ownInputFile(day)))
      printNote(`${day.name}: your account's input has replaced the copy of the collection's.`);
    await syncDay(sandbox, client, day);
  });
}

/** The day's package in the workspace, or the one that it will get. */
function packageFor({ home }: Context, { name, aoc }: FoundDay): Day {
  const folders = { folder: join(home, 'packages', name), inputs: join(home, 'inputs', name) };
  const present = listDays(home).find((day) => nameOfDate(day.aoc) === name);
  return present ?? { name, title: name, aoc, home, ...folders };
}

/** From the pages that were fetched before their days had packages. */
function fillInTitles(context: Context, { days }: Collection): void {
  for (const day of listDays(context.home)) {
    const isUntitled = day.title === day.name && days.some(({ name }) => name === day.name);
    const page = isUntitled && storedPage(day);
    if (page) keepPage(day, page);
  }
}

function rootOf({ cwd, home }: Context, path: string): string {
  if (!existsSync(resolve(cwd, path))) throw usageFailure(`${path}: there is no such folder`);
  const root = realpathSync.native(resolve(cwd, path));
  if (isWithin(root, home))
    throw usageFailure(`${path} holds this workspace; name the folder with the solutions`);
  return root;
}
