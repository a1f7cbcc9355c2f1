import type { Command } from 'commander';
import { removeStaleOutputs } from '../../workspace/builds.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { writeDigests } from '../../workspace/digest.ts';
import { runScript } from '../../workspace/tools.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, words } = invocation;
  command
    .description('Run tasks through turbo, after telling it what it cannot see by itself.')
    .argument('<task...>', "such as test, and then any of turbo's flags")
    .allowUnknownOption()
    .action(async () => {
      requireWorkspace(context, 'tasks');
      removeStaleOutputs(context.home);
      await writeDigests(context.home);
      // An environment variable is the only way that turbo can hash Node's version.
      const env = {
        NODE_MAJOR: process.versions.node.split('.')[0],
        TURBO_TELEMETRY_DISABLED: '1',
      };
      const options = { cwd: context.home, env, stdio: 'inherit' } as const;
      invocation.exitCode = (await runScript('turbo/bin/turbo', ['run', ...words], options)).status;
    });
}
