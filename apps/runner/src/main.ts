import { runProgram } from './cli/program.ts';
import { createContext, type Installation } from './workspace/context.ts';

export async function main(installation: Installation): Promise<void> {
  process.exitCode = await runProgram(createContext(installation), process.argv.slice(2));
}
