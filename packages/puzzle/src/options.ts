import { quote } from '@p/io';

export type OptionValue = number | string | boolean;
export type OptionValues = Record<string, OptionValue>;

/** An option takes its type from its default. With a whole default, it takes only whole numbers. */
export interface OptionSpec {
  default: OptionValue;
  help: string;
  min?: number;
  max?: number;
  choices?: readonly string[];
  format?: { pattern: RegExp; expected: string };
  /** Offered by `gen` alone. */
  generateOnly?: boolean;
}

export type OptionSpecs = Record<string, OptionSpec>;

type ValueOf<Spec extends OptionSpec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec['default'] extends number
    ? number
    : Spec['default'] extends string
      ? string
      : boolean;

/** The values of `options`, as in `Options<typeof options>`. */
export type Options<Specs extends OptionSpecs> = {
  -readonly [Name in keyof Specs]: ValueOf<Specs[Name]>;
};

/** The caller asked for something that the puzzle does not offer. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
}

/** Every option's value: the given one, checked, or else the default. */
export function resolveOptions<Specs extends OptionSpecs>(
  specs: Specs,
  given: Record<string, unknown> = {},
): Options<Specs> {
  const entries = Object.entries(specs).map(([name, spec]) => {
    const value = given[name] ?? spec.default;
    checkOption(name, value, spec);
    return [name, value];
  });
  return Object.fromEntries(entries) as Options<Specs>;
}

/** Throws an `OptionError` that says what `name` takes, unless `value` is such. */
export function checkOption(name: string, value: unknown, spec: Omit<OptionSpec, 'help'>): void {
  const expected = unmetExpectation(value, spec);
  if (expected) throw new OptionError(`${name} must be ${expected}, not ${quote(String(value))}`);
}

function unmetExpectation(value: unknown, spec: Omit<OptionSpec, 'help'>): string | false {
  const { min = -Infinity, max = Infinity, choices, format } = spec;
  if (typeof spec.default === 'boolean') return typeof value !== 'boolean' && 'true or false';
  if (typeof spec.default === 'string') {
    if (typeof value !== 'string') return 'text';
    if (choices && !choices.includes(value)) return `one of ${choices.join(', ')}`;
    return format !== undefined && !format.pattern.test(value) && format.expected;
  }
  const whole = Number.isInteger(spec.default);
  const isNumber = whole ? Number.isSafeInteger : Number.isFinite;
  if (isNumber(value) && (value as number) >= min && (value as number) <= max) return false;
  const from = min > -Infinity ? ` from ${min}` : '';
  const to = max < Infinity ? ` up to ${max}` : whole ? ' below 2^53' : '';
  return `a ${whole ? 'whole ' : ''}number${from}${to}`;
}
