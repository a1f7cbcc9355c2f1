import { fork } from 'node:child_process';
import { once } from 'node:events';
export const part1 = async () => (await once(fork(new URL('./other.ts', import.meta.url), ['word']), 'message'))[0];
