// Runs one side of one case, so that every call is a cold one, and prints its time and a hash of its result.
import { createHash } from 'node:crypto';
import { EVERYDAY } from './everyday.ts';
import { GROWTH, REST } from './rest.ts';

const [name = '', size, side] = process.argv.slice(2);
const work =
  { ...EVERYDAY, ...REST }[name]?.(Number(size))[Number(side)] ??
  (() => void GROWTH[name]!(Number(size)));
const start = performance.now();
const result = work();
const ms = performance.now() - start;
const text = JSON.stringify(result ?? null, (_, value: unknown) =>
  typeof value === 'bigint' ? String(value) : value,
);
const peakBytes = process.resourceUsage().maxRSS * 1024;
console.log(
  JSON.stringify({ hash: createHash('sha256').update(text).digest('hex'), ms, peakBytes }),
);
