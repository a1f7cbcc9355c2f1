import { execFileSync } from 'node:child_process';
export const part1 = () => String(execFileSync(process.execPath, [...process.execArgv, `${import.meta.dirname}/other.ts`]));
