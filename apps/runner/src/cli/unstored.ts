import type { Command } from 'commander';
import { changedPath, PASSED_UNSTORED, readSnapshot } from '../checks/snapshot.ts';
import { printNote } from '../print/terminal.ts';
import { displayPath } from '../workspace/context.ts';
import { currentPackage } from '../workspace/packages.ts';
import type { Invocation } from './dispatch.ts';

/** Keeps turbo from storing this command's pass, if what it depends on has changed since the digest. */
export function storeOnlyIfUnchanged(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  // It is read now, since another run may take a new one while this task lasts.
  const snapshot = readSnapshot(context);
  command.hook('postAction', () => {
    if (invocation.exitCode !== 0) return;
    const task = command.name();
    const changed = changedPath(snapshot, currentPackage(context, task), task === 'test');
    if (changed === undefined) return;
    printNote(
      `This pass is not stored, since ${displayPath(context, changed)} changed during the run.`,
    );
    invocation.exitCode = PASSED_UNSTORED;
  });
}
