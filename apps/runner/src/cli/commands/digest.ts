import type { Command } from 'commander';
import { removeStaleOutputs } from '../../checks/builds.ts';
import { writeDigests } from '../../checks/digest.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, { context }: Invocation): void {
  command.description('Hash what turbo cannot see. Every other task waits for this.').action(() => {
    requireWorkspace(context, 'digest');
    removeStaleOutputs(context.home);
    writeDigests(context);
  });
}
