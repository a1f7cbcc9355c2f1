// Finds the answers in what a script has printed. Where that is in doubt, there is no answer.
//
//   Part 1: 42      a label with its value
//   Part 1          a label that heads the lines below it, up to the next label
//   42              a bare value
//   Total: 42       a value that ends its line
//   42 lines        a remark
import { isBare, linesOf, valueOn } from './lines.ts';

export type Printed =
  | PrintedValue
  | { kind: 'unclear' }
  /** The script labels part 1, and has no part 2. */
  | { kind: 'unsolved' };

/** An adapter takes the value. The other fields let `pnpm adopt` decide whether it may. */
interface PrintedValue {
  kind: 'value';
  value: string;
  isLabelled: boolean;
  /** Another line may just as well hold the answer. */
  isDoubtful: boolean;
  /** A script for part 2 has printed this first, which has to be part 1's answer. */
  follows?: string;
}

const UNCLEAR: Printed = { kind: 'unclear' };

interface Label {
  part: number;
  /** On the label's own line. */
  value: string | undefined;
  /** A number before the label may be its value, so that the lines below are not. */
  followsNumber: boolean;
  below: string[];
}

const LABEL =
  /\b(?:part|pt|p|star|solution|answer|task|puzzle)[\s_#.-]*(1|2|one|two|a|b|ii|i)\b|\b(first|second)(?: part| star|(?=:))/gi;
const FIRST = /^(1|one|a|i|first)$/i;
const DATE = /\bday\W*\d+|\b20\d\d\b/gi;
const ANSWER_WORD = /\b(answer|result|solution)\b/i;
const STATISTIC =
  /\b(iterations?|states|visited|checked|explored|seen|processed|cache|calls|nodes|lines|rows|memory)\b/i;
/** As in `[ 12, 34 ]` and `12 34`. */
const PAIR = /^(?:\[ ?)?'?([\w-]*?\d[\w-]*?)n?'?(?:, | )'?([\w-]*?\d[\w-]*?)n?'?(?: ?\])?$/;
const NO_ANSWER =
  /NaN|undefined|^(null|-?Infinity|true|false|TODO|todo|TBD|N\/A|\{\}|\[\]|-?\d+\.\d+|-?[\d.]+e[+-]\d+)$/;

/** `parts` are those that the script solves. */
export function findPrinted(output: string, part: number, parts: number[]): Printed {
  const { above, labels } = splitAtLabels(linesOf(output));
  const last = labels.at(-1);
  if (!last) return findUnlabelled(above, part, parts);

  const own = labels.filter((label) => label.part === part);
  const labelsComeLast = hasValue(above) && last.value === undefined && !hasValue(last.below);
  if (own.length > 0) return findLabelled(own, labelsComeLast);

  // What follows the other part's answer has no label.
  if (parts.length === 1 && last.value !== undefined) return findUnlabelled(last.below, 1, [1]);
  const rest = last.value === undefined ? last.below.slice(1) : last.below;
  const isUnsolved = part === 2 && parts.length === 2 && !hasValue(rest);
  return isUnsolved ? { kind: 'unsolved' } : UNCLEAR;
}

/** False for what a fault or a placeholder prints, such as NaN, and for a number that is not exact. */
export function canBeAnswer(value: string): boolean {
  return !NO_ANSWER.test(value);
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
  const opening = /^['")\]]?\s*(?:answer|result|solution)?\s*(:|=>?|->|-(?= )|is\b)?\s*['"]?/i;
  const [whole, separator] = opening.exec(after)!;
  const text = after.slice(whole.length).replace(/['"]?[\s,;|}]*$/, '');
  if (!/[a-z\d]/i.test(text)) return undefined;
  // In `Part 1 begins`, the word is no value.
  const isWord = isBare(text) && !/\d|NaN|undefined/.test(text);
  return isWord && !separator && !/^[A-Z]{2,}$/.test(text) ? undefined : valueOn(text);
}

function findLabelled(labels: Label[], labelsComeLast: boolean): Printed {
  const [value, other] = new Set(labels.flatMap((label) => label.value ?? []));
  if (other !== undefined) return UNCLEAR;
  if (value !== undefined) return { kind: 'value', value, isLabelled: true, isDoubtful: false };
  if (labelsComeLast || labels.some(({ followsNumber }) => followsNumber)) return UNCLEAR;
  const below = labels.flatMap((label) => label.below);
  const found = findUnlabelled(below, 1, [1]);
  return found.kind === 'value' ? { ...found, isLabelled: true } : found;
}

function findUnlabelled(lines: string[], part: number, parts: number[]): Printed {
  const pair = lines.length === 1 && parts.length === 2 ? PAIR.exec(lines[0]!) : null;
  const found = {
    kind: 'value',
    isLabelled: false,
    isDoubtful: !pair && leavesDoubt(lines, parts.length),
  } as const;
  const values = pair ? pair.slice(1) : pick(lines, parts.length);
  if (values) return { ...found, value: values[parts.indexOf(part)]! };
  if (part !== 2 || parts.length > 1) return UNCLEAR;
  // A script for part 2 often begins as a copy of part 1's, or imports it.
  const [first, second] = pick(lines, 2) ?? [];
  return second === undefined || first === second
    ? UNCLEAR
    : { ...found, value: second, follows: first };
}

/** If only one of two values is called an answer, or if the end is a sentence with several numbers. */
function leavesDoubt(lines: string[], count: number): boolean {
  const called = linesWithValues(lines).filter((line) => /\banswer\b/i.test(line));
  if (called.length > 0) return called.length < count;
  const last = lines.findLast((line) => /\d/.test(line.replace(DATE, '')));
  return last !== undefined && valueOn(last) === undefined && !STATISTIC.test(last);
}

function hasValue(lines: string[]): boolean {
  return linesWithValues(lines).length > 0;
}

function linesWithValues(lines: string[]): string[] {
  const isTitle = (line: string): boolean => /^\W*day\W*\d+\b/i.test(line);
  return lines.filter((line) => !isTitle(line) && valueOn(line) !== undefined);
}

/** The values of the `count` lines that stand out as answers, if that many do. */
function pick(lines: string[], count: number): string[] | undefined {
  const all = linesWithValues(lines);
  const bare = all.filter(isBare);
  // Beside a bare value, a sentence with a number in its middle is only a remark.
  const stated = bare.length > 0 ? all.filter(endsWithValue) : all;
  const last = stated.slice(-count);
  const called = all.filter((line) => ANSWER_WORD.test(line));
  const afterCalled = all.slice(all.lastIndexOf(called.at(-1) ?? '') + 1);
  const closing = outsideLoops(all, count).filter((line) => !STATISTIC.test(line));

  let picked: string[] | undefined;
  if (stated.length === count) picked = stated;
  else if (called.length === count) picked = afterCalled.some(isBare) ? undefined : called;
  else if (bare.length === count && last.every(isBare)) picked = bare;
  else if (closing.length === count && closing.at(-1) === all.at(-1)) picked = closing;
  return picked?.map((line) => valueOn(line)!);
}

function endsWithValue(line: string): boolean {
  return (
    isBare(line) || line.replace(/n?[.!]?$/, '').endsWith(valueOn(line)!) || /: *\S+$/.test(line)
  );
}

/** What is left when the lines that a loop has printed are taken away. Those begin alike. */
function outsideLoops(lines: string[], count: number): string[] {
  const beginningOf = (line: string): string => (isBare(line) ? '' : /^[^\d:]*/.exec(line)![0]);
  const counts = new Map<string, number>();
  for (const beginning of lines.map(beginningOf)) {
    counts.set(beginning, (counts.get(beginning) ?? 0) + 1);
  }
  return lines.filter((line) => counts.get(beginningOf(line))! <= count);
}
