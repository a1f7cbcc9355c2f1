// Finds the answers in what a script has printed. Where that is in doubt, there is no answer.
//
//   Part 1: 42      a label with its value
//   Part 1          a label that heads the lines below it, up to the next label
//   42              a bare value
//   Total: 42       a value that ends its line
//   42 trees        a value in a sentence
import { isBare, linesOf, valueOn } from './lines.ts';
import { endsWithValue, linesWithValues, pickValues } from './picking.ts';

export type Printed =
  | PrintedValue
  | { kind: 'unclear' }
  /** The script labels part 1, and has no part 2 yet. */
  | { kind: 'unsolved' };

/** An adapter takes the value. The other fields let `pnpm adopt` decide whether it may. */
interface PrintedValue {
  kind: 'value';
  value: string;
  isLabelled: boolean;
  /** A script for part 2 has printed this first, which has to be part 1's answer. */
  follows?: string;
}

interface Label {
  part: number;
  /** On the label's own line. */
  value: string | undefined;
  /** A number before the label may be its value, so that the lines below are not. */
  followsNumber: boolean;
  below: string[];
}

const UNCLEAR: Printed = { kind: 'unclear' };

/** As in `Part 1`, `p2`, `Star two` and `First:`. One of its groups holds the number or the word. */
const LABEL =
  /\b(?:part|pt|p|star|solution|answer|task|puzzle)[\s_#.-]*(1|2|one|two|a|b|ii|i)\b|\b(first|second)(?: part| star|(?=:))/gi;
const FIRST = /^(1|one|a|i|first)$/i;
/** What stands between a label and its value. Its group is the separator, if there is one. */
const AFTER_LABEL = /^['")\]]?\s*(?:answer|result|solution)?\s*(:|=>?|->|-(?= )|is\b)?\s*['"]?/i;
const DATE = /\bday\W*\d+|\b20\d\d\b/gi;
/** As in `[ 12, 34 ]` and `12 34`. */
const PAIR = /^(?:\[ ?)?'?([\w-]*?\d[\w-]*?)n?'?(?:, | )'?([\w-]*?\d[\w-]*?)n?'?(?: ?\])?$/;
const PLACEHOLDER = /^(todo|tbd|n\/a|not (yet )?(solved|implemented|done)( yet)?)$/i;
const FAULTY = /NaN|undefined|^(null|-?Infinity|true|false|[[{].*|-?\d+\.\d+|-?[\d.]+e[+-]\d+)$/;

/** `parts` are those that the script solves. */
export function findPrinted(output: string, part: number, parts: number[]): Printed {
  const { above, labels } = splitAtLabels(linesOf(output));
  const last = labels.at(-1);
  if (!last) return findUnlabelled(above, part, parts);

  const own = labels.filter((label) => label.part === part);
  const labelsComeLast = hasValue(above) && last.value === undefined && !hasValue(last.below);
  if (own.length > 0) return findLabelled(own, labelsComeLast);

  // What follows the other part's answer has no label.
  if (parts.length === 1 && last.value !== undefined)
    return valueOrUnclear(onlyValueIn(last.below), false);
  const rest = last.value === undefined ? last.below.slice(1) : last.below;
  const isUnsolved = part === 2 && parts.length === 2 && !hasValue(rest);
  return isUnsolved ? { kind: 'unsolved' } : UNCLEAR;
}

/** False for what a fault or a placeholder prints, such as NaN, for a list or an object, and for a number that is not exact. */
export function canBeAnswer(value: string): boolean {
  return !FAULTY.test(value) && !PLACEHOLDER.test(value);
}

function splitAtLabels(lines: string[]): { above: string[]; labels: Label[] } {
  const above: string[] = [];
  const labels: Label[] = [];
  for (const line of lines) {
    const matches = [...line.matchAll(LABEL)];
    if (matches.length === 0) (labels.at(-1)?.below ?? above).push(line);
    for (const [at, match] of matches.entries()) {
      const before = line.slice(0, match.index);
      const after = line.slice(match.index + match[0].length, matches[at + 1]?.index);
      labels.push({
        part: FIRST.test(match[1] ?? match[2]!) ? 1 : 2,
        value: valueAfterLabel(after),
        followsNumber: /\d/.test(before.replace(DATE, '')),
        below: [],
      });
    }
  }
  return { above, labels };
}

function valueAfterLabel(after: string): string | undefined {
  const [opening, separator] = AFTER_LABEL.exec(after)!;
  const text = after
    .slice(opening.length)
    .replace(/['"]?[\s,;|}]*$/, '')
    .replace(/(?<=^-?\d+|^[A-Z]{2,}) \(.*\)$/, '');
  if (!/[a-z\d]/i.test(text)) return undefined;
  if (PLACEHOLDER.test(text)) return text;
  if (separator) return valueOn(text);
  // Neither `Part 1 begins` nor `Running part 1 on 3 threads` has a value.
  const isWord = isBare(text) && !/\d|NaN|undefined|^[A-Z]{2,}$/.test(text);
  return !isWord && (/^-?\d/.test(text) || endsWithValue(text)) ? valueOn(text) : undefined;
}

function findLabelled(labels: Label[], labelsComeLast: boolean): Printed {
  const [value, other] = new Set(labels.flatMap((label) => label.value ?? []));
  if (other !== undefined) return UNCLEAR;
  if (value !== undefined)
    return PLACEHOLDER.test(value) ? { kind: 'unsolved' } : valueOrUnclear(value, true);
  if (labelsComeLast || labels.some(({ followsNumber }) => followsNumber)) return UNCLEAR;

  const below = labels.flatMap((label) => label.below);
  // Right below its label, a bare value outranks the named ones that follow it.
  const [first, ...others] = below;
  const standsAlone =
    first !== undefined && isBare(first) && others.length === 1 && /^\w+: /.test(others[0]!);
  const isOutranked = others.some((line) => /answer|result|total|sum/i.test(line));
  return valueOrUnclear(standsAlone && !isOutranked ? valueOn(first) : onlyValueIn(below), true);
}

function findUnlabelled(lines: string[], part: number, parts: number[]): Printed {
  const pair = lines.length === 1 && parts.length === 2 ? PAIR.exec(lines[0]!) : null;
  const values = pair ? pair.slice(1) : pickValues(lines, parts.length);
  if (values) return valueOrUnclear(values[parts.indexOf(part)], false);
  if (part !== 2 || parts.length > 1) return UNCLEAR;
  // A script for part 2 often begins as a copy of part 1's, or imports it.
  const [first, second] = pickValues(lines, 2) ?? [];
  if (second === undefined || first === second) return UNCLEAR;
  return { kind: 'value', value: second, isLabelled: false, follows: first };
}

function onlyValueIn(lines: string[]): string | undefined {
  return pickValues(lines, 1)?.[0];
}

function valueOrUnclear(value: string | undefined, isLabelled: boolean): Printed {
  return value === undefined ? UNCLEAR : { kind: 'value', value, isLabelled };
}

function hasValue(lines: string[]): boolean {
  return linesWithValues(lines).length > 0;
}
