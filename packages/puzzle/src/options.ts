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

type Rules = Omit<OptionSpec, 'help'>;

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
export function checkOption(name: string, value: unknown, spec: Rules): void {
  const expected = unmetExpectation(value, spec);
  if (expected) throw new OptionError(`${name} must be ${expected}, not ${quote(String(value))}`);
}

/** What the option takes, in words. Undefined if the value is such. */
function unmetExpectation(value: unknown, spec: Rules): string | undefined {
  if (typeof spec.default === 'string') return unmetByText(value, spec);
  if (typeof spec.default === 'number') return unmetByNumber(value, spec);
  return typeof value === 'boolean' ? undefined : 'true or false';
}

function unmetByText(value: unknown, { choices, format }: Rules): string | undefined {
  if (typeof value !== 'string') return 'text';
  if (choices && !choices.includes(value)) return `one of ${choices.join(', ')}`;
  if (format && !format.pattern.test(value)) return format.expected;
  return undefined;
}

function unmetByNumber(value: unknown, spec: Rules): string | undefined {
  const { min = -Infinity, max = Infinity } = spec;
  const isWhole = Number.isInteger(spec.default);
  const isOfItsKind = isWhole ? Number.isSafeInteger(value) : Number.isFinite(value);
  if (typeof value === 'number' && isOfItsKind && value >= min && value <= max) return undefined;
  let expected = isWhole ? 'a whole number' : 'a number';
  if (min > -Infinity) expected += ` from ${min}`;
  if (max < Infinity) expected += ` up to ${max}`;
  else if (isWhole) expected += ' below 2^53';
  return expected;
}
