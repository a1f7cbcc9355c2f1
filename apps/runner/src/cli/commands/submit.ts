import type { Command } from 'commander';
import { findAocPuzzle } from '../../site/day.ts';
import { partOption, timeoutOption } from '../flags.ts';
import { submit, type SubmitFlags } from '../../play/submitting.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, invocation: Invocation): void {
  command
    .description('Check the examples, solve input.txt, and send the answer to Advent of Code.')
    .argument('[name]', 'a puzzle, such as 2023/12')
    .addOption(partOption('the part to answer (default: the first without a star)'))
    .option('--answer <text>', "send this in place of the solver's answer")
    .option('--force', 'send an answer that looks like a mistake, such as one whose example fails')
    .addOption(timeoutOption('stop the solver after this long'))
    .action(async (_name, flags: SubmitFlags) => {
      const day = findAocPuzzle(invocation.context, 'submit', command.args);
      invocation.exitCode = (await submit(invocation.sandbox, day, flags)) ? 0 : 1;
    });
}
