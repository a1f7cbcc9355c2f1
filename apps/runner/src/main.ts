import { constants } from 'node:os';
import { runCommandLine } from './cli/dispatch.ts';
import type { Installation } from './workspace/context.ts';

export async function main(installation: Installation): Promise<void> {
  // Exiting runs the handlers that clean up, which the signal's default would skip.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.exitCode = await runCommandLine(installation, process.argv.slice(2));
}
