// What a file's path says about it: its year, its day, its part, and whether it is a solution.
import type { Part } from '@p/puzzle';
import { basename } from 'node:path';
import { TEST_FILE } from '../workspace/files.ts';

export interface DatedPath {
  year?: number;
  day: number;
  part?: Part;
  /** Its part's number may as well be the day's, as in day1/challenge1.js. */
  isPartInDoubt: boolean;
  /** Its name is that of a day, a part or a main file, and not that of a helper. */
  isLikelyEntry: boolean;
}

export const CODE = /(?<!\.d)\.[cm]?[jt]s$/;
export const EXAMPLE = /example|sample|test|demo|small|(^|[^a-z])ex([^a-z]|$)/i;
/** A program that downloads its input may keep its token in such a file. */
export const SECRET = /session|cookie|token|secret|\.env/i;

const YEAR = /(?<!\d)20(1[5-9]|[2-9]\d)(?!\d)/;
/** As in 202107, 20211207 and 2021-12-07. */
const WHOLE_DATE = /(?<!\d)(20[12]\d)(?:12|[-_.]12[-_.])?([0-2]\d)(?!\d)/;
/** As in `day03`, `d3`, `03` and `dec-03-title`. Its groups are the day, and what follows that. */
const DAY = /^(?:.*?(?:day|dec|puzzle|problem|challenge|input)|d|aoc)?[-_. ]*(\d\d?)(?!\d)(.*)$/i;
/** In `01-02`, the 2 is a part, and in `05-12` the 12 may be the month. So a day has to follow the folder. */
const RANGE_OF_DAYS =
  /(?<=^|\/)(days?)?[-_ ]?\d\d?(-|_|to)\d\d?\/(?=(day)?[-_ ]?(0?[3-9]|[12]\d)[./])/i;
const MONTH = /(?<=^|\/)12\/(?=(0[3-9]|1[013-9]|2\d)[./])/;
/** Anywhere in a name, as in `Day5Part2solution`. Here and below, only part 1 fills the group. */
const NAMED_PART = /part[-_. ]?(?:(0?1|one)|0?2|two)(?!\d)/i;
/** At a name's end, as in `p1`, `starTwo`, `03b`, `a` and `solve-2`. */
const PART =
  /(?:^|[-_. ]|[a-z](?=\d)|\d(?=[ab])|part|pt?|star|task|puzzle|solution)[-_. ]?(?:(0?1|one|a|first)|0?2|two|b|second)$/i;
/** A word and a number, where the word does not say that the number is a part's: `challenge1`, not `star1`. */
const VAGUE_PART = /(?<![^a-z]p|^p|part|pt|star|task|puzzle|solution|solve|step)(?<=[a-z])\d+$/i;
/** A longer name is a title, as in `01-calorie-counting`, and its last letter is no part's. */
const LONGEST_PART_NAME = 14;
const MAIN = /^(index|main|run|solution|solve|solver|script|app|code|program|puzzle|mod)$/i;
const NOT_A_SOLUTION =
  /(^|\/)(\.[^/]*|docs?|build|dist|out|coverage|templates?|__tests__|tests?|vis\w*)\/|template|\.config\./i;
/** As in `input.ts`, `puzzle-data.json`, `day1.input.js` and `inputs/day1.js`. */
const INPUT_MODULE =
  /(^|\/)(inputs?|data)\/[^/]*$|(^|\/)(day)?[\d_.-]*(puzzle|real|my|raw)?[_.-]?(inputs?|data)[_.-]?(day)?[\d_.-]*\.\w+$/i;

/** A package.json or a tsconfig. */
export function isSettings(file: string): boolean {
  return /^(package|tsconfig.*)\.json$/.test(basename(file));
}

export function isTest(file: string): boolean {
  return TEST_FILE.test(file) || /(^|[/_-])(tests?|spec)\.[cm]?[jt]s$/.test(file);
}

export function isInputModule(file: string): boolean {
  return (CODE.test(file) || file.endsWith('.json')) && INPUT_MODULE.test(file) && !isTest(file);
}

export function mayBeSolution(file: string): boolean {
  return CODE.test(file) && !isTest(file) && !NOT_A_SOLUTION.test(file) && !isInputModule(file);
}

export function yearIn(text: string): number | undefined {
  return Number(YEAR.exec(text)?.[0]) || undefined;
}

/** The folders that are named like a day, and hold several: `1-9` in 1-9/3.js, and the month in 12/05.js. */
export function foldersOfSeveralDays(files: string[]): string[] {
  const folders = files.filter(mayBeSolution).flatMap((file) => {
    const match = RANGE_OF_DAYS.exec(file) ?? MONTH.exec(file);
    return match ? file.slice(0, match.index + match[0].length) : [];
  });
  return [...new Set(folders)];
}

/** Undefined if no name in it is a day's. */
export function readPath(path: string): DatedPath | undefined {
  const file = path.replace(WHOLE_DATE, '$1/day$2');
  const withoutEnding = file.replace(/\.[a-z]+$/i, '');
  const names = withoutEnding.split('/').map((name) => name.replace(YEAR, ''));
  const at = names.findIndex((name) => DAY.test(name));
  if (at < 0) return undefined;
  const [, day = '', afterDay = ''] = DAY.exec(names[at]!)!;
  const inner = names.slice(at + 1).filter((name) => name !== 'src');
  const rests = inner.map((name) => withoutDay(name, Number(day)));
  const last = inner.at(-1);
  const part = [afterDay, ...rests].map(partNamedBy).find(Boolean);
  return {
    year: yearIn(file),
    day: Number(day),
    part,
    isPartInDoubt: part === Number(day) && VAGUE_PART.test(rests.at(-1) ?? ''),
    isLikelyEntry:
      last === undefined || [MAIN, NAMED_PART, PART, DAY].some((name) => name.test(last)),
  };
}

/** In day2/day2.js and 02/02.js, the second 2 is the day again. In 2/2.js, it is more likely the part. */
function withoutDay(name: string, day: number): string {
  const [, word, number = '', rest = ''] = /^(.*day[-_. ]*)?(\d\d?)(?!\d)(.*)$/i.exec(name) ?? [];
  const isTheDay =
    Number(number) === day && (word !== undefined || number.length > 1 || rest !== '');
  return isTheDay ? rest : name;
}

function partNamedBy(name: string): Part | undefined {
  const isTitle = name.length > LONGEST_PART_NAME && !/[a-z]\d$/.test(name);
  const match = NAMED_PART.exec(name) ?? (isTitle ? null : PART.exec(name));
  if (!match) return undefined;
  return match[1] ? 1 : 2;
}
