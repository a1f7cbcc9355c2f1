import { checkOption, type OptionSpec, type OptionValue } from '@p/puzzle';

/** Such as `3`, `-0.5`, `.5` or `1e-6`. */
const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/;

/** The value that a typed text gives to one of a puzzle's options. `label` names the option in an error. */
export function parseOption(label: string, text: string, spec: OptionSpec): OptionValue {
  let value: OptionValue = text;
  if (typeof spec.default === 'number' && NUMBER.test(text)) value = Number(text);
  if (typeof spec.default === 'boolean' && /^(true|false)$/.test(text)) value = text === 'true';
  checkOption(label, value, spec);
  return value;
}
