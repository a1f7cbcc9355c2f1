import { type Cost, sharedMsOf } from './total.ts';

type Units = [name: string, size: number][];

const TIME_UNITS: Units = [
  ['ns', 1e-6],
  ['µs', 1e-3],
  ['ms', 1],
  ['s', 1000],
];

function scaled(value: number, units: Units): string {
  const [name, size] = units.findLast(([, size]) => value >= size * 0.9995) ?? units[0]!;
  const amount = value / size;
  return `${amount.toFixed(amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2)} ${name}`;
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

export function besideTheTime(cost: Omit<Cost, 'ms'>): string[] {
  const sharedMs = sharedMsOf(cost);
  return [
    ...(sharedMs === undefined ? [] : [`(${formatTime(sharedMs)} shared)`]),
    ...(cost.loadMs ? [`+ ${formatTime(cost.loadMs)} loading`] : []),
  ];
}

export function formatBytes(bytes: number): string {
  return bytes < 1000
    ? `${bytes} B`
    : scaled(bytes, [
        ['kB', 1e3],
        ['MB', 1e6],
        ['GB', 1e9],
      ]);
}

/** A wait, rounded up to the second: `2h 5m 0s`. */
export function formatWait(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const amounts = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60];
  return amounts
    .map((amount, index) => `${Math.floor(amount)}${'dhms'.charAt(index)}`)
    .join(' ')
    .replace(/^(0[dhm] )+/, '');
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
