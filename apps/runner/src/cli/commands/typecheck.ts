import type { Command } from 'commander';
import { print } from '../../print/terminal.ts';
import { currentPackage } from '../../workspace/packages.ts';
import { typeErrors } from '../../workspace/types.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command.description('Check the types of the package that you are in.').action(() => {
    const errors = typeErrors(context.home, currentPackage(context, 'typecheck'));
    if (errors !== '') print(errors);
    invocation.exitCode = Number(errors !== '');
  });
}
