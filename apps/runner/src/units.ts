import { type Cost, sharedMsOf, sum } from './total.ts';

type Units = [name: string, size: number][];

const TIME_UNITS: Units = [
  ['ns', 1e-6],
  ['µs', 1e-3],
  ['ms', 1],
  ['s', 1000],
];

const BYTE_UNITS: Units = [
  ['kB', 1e3],
  ['MB', 1e6],
  ['GB', 1e9],
];

/** Three digits, in the largest unit that fits. What would round to `1000 µs` is `1.00 ms`. */
function scaled(value: number, units: Units): string {
  const [name, size] = units.findLast(([, size]) => value >= size * 0.9995) ?? units[0]!;
  const amount = value / size;
  return `${amount.toFixed(decimalsFor(amount))} ${name}`;
}

/** The limits are where rounding gives 100 and 10. */
function decimalsFor(amount: number): number {
  if (amount >= 99.95) return 0;
  if (amount >= 9.995) return 1;
  return 2;
}

export function formatTime(ms: number): string {
  return scaled(ms, TIME_UNITS);
}

/** The milliseconds in what `formatTime` has written. Undefined for any other text. */
export function parseTime(text: string): number | undefined {
  const [, amount, name] = /^(\d+\.?\d*) (\S+)$/.exec(text) ?? [];
  const unit = TIME_UNITS.find(([known]) => known === name);
  return unit && Number(amount) * unit[1];
}

/** `12.0 ms (8.00 ms shared) + 300 ms loading` */
export function formatCost(cost: Cost): string {
  return [formatTime(cost.ms), ...besideTheTime(cost)].join(' ');
}

/** The milliseconds in what `formatCost` has written, with the loading. 0 for any other text. */
export function parseCost(text: string): number {
  // The shared time, in parentheses, is a piece of the first.
  const times = text.replace(/\(.*\)/, '').match(/[\d.]+ \S+/g) ?? [];
  return sum(times.map((time) => parseTime(time) ?? 0));
}

/** What `formatCost` puts after the time. */
export function besideTheTime(cost: Omit<Cost, 'ms'>): string[] {
  const sharedMs = sharedMsOf(cost);
  const remarks: string[] = [];
  if (sharedMs !== undefined) remarks.push(`(${formatTime(sharedMs)} shared)`);
  if (cost.loadMs) remarks.push(`+ ${formatTime(cost.loadMs)} loading`);
  return remarks;
}

/** `1.25×`, `4,000×`, or `0.00025×`: never a ratio of 0. */
export function formatRatio(ratio: number): string {
  if (ratio >= 0.1 && ratio < 9.995) return `${ratio.toFixed(2)}×`;
  return `${ratio.toLocaleString('en', { maximumSignificantDigits: 2 })}×`;
}

/** Of a new time to an old one: `1.50× slower`, or `4,000× faster`. */
export function formatChange(ratio: number): string {
  const size = formatRatio(Math.max(ratio, 1 / ratio));
  if (size === formatRatio(1)) return size;
  return `${size} ${ratio > 1 ? 'slower' : 'faster'}`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : scaled(bytes, BYTE_UNITS);
}

/** A wait, rounded up to the second: `2h 5m 0s`. */
export function formatWait(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  const inFull = `${days}d ${hours % 24}h ${minutes % 60}m ${seconds % 60}s`;
  const leadingZeros = /^(0[dhm] )+/;
  return inFull.replace(leadingZeros, '');
}

/** h:mm:ss, with as many hours as it takes. */
export function formatClock(seconds: number): string {
  const twoDigits = (amount: number): string => String(Math.floor(amount % 60)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** `1 day`, `2 days`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const MOST_LISTED = 4;

/** A few names in full, and more than that as a count. */
export function listed(names: string[], noun: string): string {
  return names.length <= MOST_LISTED ? names.join(', ') : counted(names.length, noun);
}

/** What goes beside a total. Empty if nothing has failed. */
export function withoutFailed(count: number, noun: string): string {
  return count > 0 ? `without ${counted(count, noun)} that failed` : '';
}
