// The commands typecheck and lint.
import type { Command } from 'commander';
import { type Check, check } from '../../checks/checker.ts';
import { print } from '../../print/terminal.ts';
import { currentPackage } from '../../workspace/packages.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  const kind = command.name() as Check;
  command.description('Check the package that you are in.').action(async () => {
    const { output, passed } = await check(context, kind, currentPackage(context, kind));
    if (output !== '') print(output);
    invocation.exitCode = passed ? 0 : 1;
  });
}
