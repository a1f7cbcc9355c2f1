// Picks the answers from lines that have no labels.
import { isBare, STATUS, valueOn } from './lines.ts';

/** Each rule gets the lines that have a value, and gives those that stand out in its way. */
type Rule = (lines: string[], count: number) => string[];

const ANSWER_WORD = /\b(answer|result|solution)\b/i;
/** Figures about the run, which no puzzle asks for. */
const STATISTIC =
  /\b(time|elapsed|duration|iterations?|states|checked|explored|processed|skipped|cache|calls|nodes|lines|rows|memory)\b/i;
/** Figures that some puzzles do ask for. */
const COUNTER = /\b(steps|visited|seen)\b/i;
const DAY_TITLE = /^\W*day\W*\d+\b/i;

const RULES: Rule[] = [stated, namedAsAnswers, bareAtTheEnd, afterLoops];

/** The values of the `count` lines that stand out as answers, if that many do. */
export function pickValues(lines: string[], count: number): string[] | undefined {
  if (leavesDoubt(lines, count)) return undefined;
  const all = linesWithValues(lines);
  const withoutStatistics = all.filter((line) => !STATISTIC.test(line));
  for (const candidates of [withoutStatistics, all]) {
    const picked = RULES.map((rule) => rule(candidates, count)).find(
      ({ length }) => length === count,
    );
    if (picked) return picked.map((line) => valueOn(line)!);
    // A statistic is looked at again only if there are too few values without it, as for `Time: 65`.
    if (candidates.length >= count) return undefined;
  }
  return undefined;
}

export function linesWithValues(lines: string[]): string[] {
  return lines.filter((line) => !DAY_TITLE.test(line) && valueOn(line) !== undefined);
}

export function endsWithValue(line: string): boolean {
  if (isBare(line) || /: *\S+$/.test(line)) return true;
  const value = valueOn(line);
  return value !== undefined && line.replace(/n?[.!]?$/, '').endsWith(value);
}

/** If only one of two values is named as an answer, or if a last sentence may hide it among other numbers. */
function leavesDoubt(lines: string[], count: number): boolean {
  const named = linesWithValues(lines).filter((line) => /\banswer\b/i.test(line));
  if (named.length > 0) return named.length < count;
  const last = lines.findLast((line) => /\d/.test(line) && !DAY_TITLE.test(line));
  if (last === undefined || valueOn(last) !== undefined) return false;
  return ![STATISTIC, COUNTER, STATUS].some((pattern) => pattern.test(last));
}

/** All of them. But beside a bare value, `There are 12 trees` is only a remark. */
function stated(lines: string[]): string[] {
  return lines.some(isBare) ? lines.filter(endsWithValue) : lines;
}

/** `Final answer: 6`, unless a bare value follows it. */
function namedAsAnswers(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => ANSWER_WORD.test(line));
  const isFollowed = lines.slice(last + 1).some(isBare);
  return isFollowed ? [] : lines.filter((line) => ANSWER_WORD.test(line));
}

/** The 6 in `size: 100`, `6`. Two bare values for two parts may also be followed by `Steps: 3`. */
function bareAtTheEnd(lines: string[], count: number): string[] {
  const ending = stated(lines).filter((line) => count === 1 || !COUNTER.test(line));
  const isOutdone = lines.filter((line) => ANSWER_WORD.test(line)).length === count;
  return ending.slice(-count).every(isBare) && !isOutdone ? lines.filter(isBare) : [];
}

/** The total in `1`, `2`, `3`, `Total: 6`. The lines that a loop prints begin alike. */
function afterLoops(lines: string[], count: number): string[] {
  const beginningOf = (line: string): string => (isBare(line) ? '' : /^[^\d:]*/.exec(line)![0]);
  const counts = new Map<string, number>();
  for (const beginning of lines.map(beginningOf)) {
    counts.set(beginning, (counts.get(beginning) ?? 0) + 1);
  }
  const rest = lines.filter((line) => counts.get(beginningOf(line))! <= count);
  return rest.at(-1) === lines.at(-1) && !rest.some((line) => COUNTER.test(line)) ? rest : [];
}
