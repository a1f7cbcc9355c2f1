import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refusal, usageFailure } from '../failure.ts';
import { allOrNothing, type Changes } from '../setup/changes.ts';
import { isIgnored } from '../tools/git.ts';
import { type Context, displayPath, isWithin, slashedPath } from '../workspace/context.ts';
import { SEALED_NAME } from '../workspace/inputs.ts';
import { packArchive } from './archive.ts';
import { exclusively, openSealed, readSides, saveReceipt, write } from './day.ts';
import { ABSENT, type Files, readPrivateFiles, versionOf, versionOfAll } from './files.ts';
import { hasStoredKey, type Key, makeKey, readKey } from './key.ts';
import {
  archiveAfterSeal,
  differingNames,
  obstacleToSeal,
  receiptFor,
  type Sides,
} from './plan.ts';
import { sealedFolders } from './receipt.ts';
import { isJoinable } from './stars.ts';

export interface SealedDay {
  name: string;
  status: 'sealed' | 'unchanged' | 'unopened' | 'otherInput';
  /** Paths from the day's folder. */
  replaced: string[];
  dropped: string[];
  differing: string[];
}

export interface SealResult {
  days: SealedDay[];
  hasMadeKey: boolean;
}

/** Seals all of these folders or none. The `chosen` files replace the sealed ones, whatever those are. */
export function seal(context: Context, folders: string[], chosen: string[]): Promise<SealResult> {
  return exclusively(context, async () => {
    const sealed = sealedFolders(context.home);
    const wanted = folders.filter((one) => sealed.includes(one) || readPrivateFiles(one).size > 0);
    for (const file of chosen) requirePrivateFile(context, wanted, file);
    if (wanted.length === 0) return { days: [], hasMadeKey: false };
    // One stands for all, since a rule of the player's such as `inputs/` covers every day.
    await requireTracked(context, join(wanted[0]!, SEALED_NAME));

    return allOrNothing(async (changes) => {
      const hasMadeKey = sealed.length === 0 && !hasStoredKey(context);
      if (hasMadeKey) await makeKey(context, changes);
      const key = await readKey(context);
      // A workspace has one key, so a new day must not be sealed with another.
      if (sealed[0] !== undefined && !wanted.some((folder) => sealed.includes(folder))) {
        await openSealed(context, key, sealed[0]);
      }
      const plans = await Promise.all(wanted.map((one) => planDay(context, key, one, chosen)));
      for (const { save } of plans) save?.(changes);
      return { days: plans.map(({ day }) => day), hasMadeKey };
    });
  });
}

interface Plan {
  day: SealedDay;
  save?: (changes: Changes) => void;
}

async function planDay(
  context: Context,
  key: Key,
  folder: string,
  chosenFiles: string[],
): Promise<Plan> {
  const name = basename(folder);
  const chosen = chosenFiles.map((file) => slashedPath(folder, file));
  const before: Sides = { ...readSides(folder, await openSealed(context, key, folder)), chosen };
  requireNoLinkOut(context, folder, before.here);
  const obstacle = obstacleToSeal(before);
  if (obstacle) {
    const differing = obstacle === 'otherInput' ? differingNames(before) : [];
    return { day: { name, status: obstacle, replaced: [], dropped: [], differing } };
  }

  const archive = archiveAfterSeal(before);
  // Each encryption gives other bytes, so it is the contents that are compared.
  const isUnchanged = versionOfAll(archive.files) === versionOfAll(before.archive.files);
  const tar = isUnchanged ? undefined : packArchive(archive, displayPath(context, folder));
  const content = tar && Buffer.from(await key.encrypt(tar));
  const after = content ? { ...before, archive, version: versionOf(content) } : before;
  const wasOpened = [ABSENT, before.receipt?.opened].includes(before.version);
  const hasAll = versionOfAll(archive.files) === versionOfAll(before.here);
  const receipt = receiptFor(after, wasOpened || hasAll);

  const changed = [...before.archive.files]
    .filter(([file, earlier]) => versionOf(earlier) !== versionOf(archive.files.get(file)))
    .map(([file]) => file)
    .filter((file) => !isJoinable(file) || chosen.includes(file));
  return {
    day: {
      name,
      status: isUnchanged ? 'unchanged' : 'sealed',
      replaced: changed.filter((file) => archive.files.has(file)),
      dropped: changed.filter((file) => !archive.files.has(file)),
      differing: differingNames(after),
    },
    save(changes) {
      if (content) write(changes, join(folder, SEALED_NAME), content);
      saveReceipt(changes, folder, receipt);
    },
  };
}

function requirePrivateFile(context: Context, folders: string[], file: string): void {
  const folder = folders.find((one) => isWithin(one, file));
  if (folder && readPrivateFiles(folder).has(slashedPath(folder, file))) return;
  throw usageFailure(`${displayPath(context, file)} is no private file of a day to be sealed`);
}

async function requireTracked(context: Context, file: string): Promise<void> {
  if (!(await isIgnored(context, file))) return;
  const advice = 'git check-ignore --verbose names the rule';
  throw refusal(`git ignores ${displayPath(context, file)}, so CI would not get it; ${advice}`);
}

/** Such a link may lead to anything, such as the cookie in `.env`. */
function requireNoLinkOut(context: Context, folder: string, here: Files): void {
  const realFolder = realpathSync.native(folder);
  for (const name of here.keys()) {
    const file = join(folder, name);
    if (isWithin(realFolder, realpathSync.native(file))) continue;
    const path = displayPath(context, file);
    throw refusal(`${path} leads out of its day's folder; remove the link, or put a copy there`);
  }
}
