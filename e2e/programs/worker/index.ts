import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
export const part1 = async () => (await once(new Worker(new URL('./other.mjs', import.meta.url)), 'message'))[0];
