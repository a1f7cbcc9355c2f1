import { basename, join } from 'node:path';
import { refusal } from '../failure.ts';
import { allOrNothing } from '../setup/changes.ts';
import { isIgnored } from '../tools/git.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { SEALED_NAME } from '../workspace/inputs.ts';
import { packArchive } from './archive.ts';
import { exclusively, openSealed, readSides, saveReceipt, write } from './day.ts';
import { ABSENT, readPrivateFiles, versionOf, versionOfAll } from './files.ts';
import { hasKey, type Key, makeKey, readKey } from './key.ts';
import { archiveAfterSeal, outdatedNames, receiptFor } from './plan.ts';
import { type Receipt, sealedFolders } from './receipt.ts';

export interface SealedDay {
  name: string;
  status: 'sealed' | 'unchanged' | 'unopened';
  /** The files here that another computer has since replaced or dropped. */
  outdated: string[];
}

interface Plan extends SealedDay {
  folder: string;
  content?: Buffer;
  receipt?: Receipt;
}

/** Seals all of these folders or none. `onNewKey` is called as soon as a key has been made. */
export function seal(
  context: Context,
  folders: string[],
  onNewKey: () => void,
): Promise<SealedDay[]> {
  return exclusively(context, async () => {
    const sealed = sealedFolders(context.home);
    const wanted = folders.filter((one) => sealed.includes(one) || readPrivateFiles(one).size > 0);
    if (wanted.length === 0) return [];
    const first = join(wanted[0]!, SEALED_NAME);
    // One stands for all, since a rule of the player's such as `inputs/` covers every day.
    if (await isIgnored(context, first)) {
      const advice = 'git check-ignore --verbose names the rule';
      throw refusal(
        `git ignores ${displayPath(context, first)}, so CI would not get it; ${advice}`,
      );
    }
    if (sealed.length === 0 && !hasKey(context)) {
      await makeKey(context);
      onNewKey();
    }
    const key = await readKey(context);
    // A workspace has one key, so a new day must not be sealed with another.
    if (sealed[0] !== undefined && !wanted.some((folder) => sealed.includes(folder))) {
      await openSealed(context, key, sealed[0]);
    }
    const plans = await Promise.all(wanted.map((folder) => planDay(context, key, folder)));
    return allOrNothing((changes) => {
      for (const { folder, content, receipt } of plans) {
        if (content) write(changes, join(folder, SEALED_NAME), content);
        if (receipt) saveReceipt(changes, folder, receipt);
      }
      return Promise.resolve(plans);
    });
  });
}

async function planDay(context: Context, key: Key, folder: string): Promise<Plan> {
  const day = { folder, name: basename(folder) };
  const before = readSides(folder, await openSealed(context, key, folder));
  const archive = archiveAfterSeal(before);
  if (!archive) return { ...day, status: 'unopened', outdated: [] };

  // Each encryption gives other bytes, so it is the contents that are compared.
  const isUnchanged = versionOfAll(archive.files) === versionOfAll(before.archive.files);
  const tar = isUnchanged ? undefined : packArchive(archive, displayPath(context, folder));
  const content = tar && Buffer.from(await key.encrypt(tar));
  const after = { ...before, archive, version: content ? versionOf(content) : before.version };
  const wasOpened = before.version === (before.receipt?.opened ?? ABSENT);
  const hasAll = versionOfAll(archive.files) === versionOfAll(before.here);
  return {
    ...day,
    status: isUnchanged ? 'unchanged' : 'sealed',
    outdated: outdatedNames(after),
    content,
    receipt: receiptFor(after, wasOpened || hasAll),
  };
}
