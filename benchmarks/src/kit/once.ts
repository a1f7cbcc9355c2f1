// Runs one side of one case, so that every call is a cold one, and prints its time and a hash of its result.
import { createHash } from 'node:crypto';
import { DAYS } from './days.ts';
import { GROWTH } from './growth.ts';
import { PROPORTION } from './proportion.ts';
import { USES } from './uses.ts';

const [name = '', size, side] = process.argv.slice(2);
const work =
  { ...USES, ...DAYS, ...PROPORTION }[name]?.(Number(size))[Number(side)] ??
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
