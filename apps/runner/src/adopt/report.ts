// A day's row in the table that `adopt` ends with.
import { quote } from '@p/io';
import { answerOf, type Attempt, type PlannedDay, works } from './attempt.ts';

export interface ReportedDay {
  name: string;
  files: string[];
  /** Only a day that has run and answered is `adopted`. */
  status: 'adopted' | 'in part' | 'untried' | 'not adopted' | 'exists' | 'found';
  /** How it was adopted, or else why not and what to do. */
  remark: string;
}

const WAYS = {
  aocrunner: 'aocrunner',
  exported: 'its exports',
  called: 'a call',
  printed: 'what it prints',
};

export function statusOf({ parts }: PlannedDay): ReportedDay['status'] {
  const solved = parts.filter(({ result }) => result.kind !== 'unsolved');
  if (!solved.some(works)) return 'not adopted';
  const hasPart1 = solved.some(({ part }) => part === 1);
  if (hasPart1 && solved.every((one) => answerOf(one) !== undefined)) return 'adopted';
  return solved.some((one) => answerOf(one) !== undefined) ? 'in part' : 'untried';
}

export function reportOf(planned: PlannedDay, aboutInput?: string): ReportedDay {
  const { day, parts } = planned;
  const working = parts.filter(works);
  const remarks = problemsOf(parts);
  if (!parts.some(({ part, result }) => part === 1 && result.kind !== 'unsolved'))
    remarks.unshift('it has no part 1');
  if (working[0]) {
    const isPart1Only = remarks.length === 0 && working.length === 1;
    remarks.unshift(`by ${WAYS[working[0].way.by]}${isPart1Only ? ', part 1 only' : ''}`);
    const isByOrder =
      working.length === 2 && working.every((one) => one.isByOrder && answerOf(one));
    if (isByOrder)
      remarks.push(`in order, ${working.map((one) => quote(answerOf(one)!)).join(' and ')}`);
    if (aboutInput && working.some(({ input }) => input)) remarks.push(aboutInput);
  }
  const files = [...new Set(parts.map(({ file }) => file))];
  return { name: day.name, files, status: statusOf(planned), remark: remarks.join('; ') };
}

/** Each cause, and then each next step. */
function problemsOf(parts: Attempt[]): string[] {
  const problems = parts.flatMap(({ part, file, result }) =>
    'cause' in result ? { part, file, ...result } : [],
  );
  const isSameForBoth = problems.length === 2 && problems[0]!.cause === problems[1]!.cause;
  const causes = isSameForBoth
    ? [`it ${problems[0]!.cause}`]
    : problems.map(({ part, cause }) => `part ${part} ${cause}`);
  const steps = problems.flatMap((problem) => {
    if (problem.kind === 'unusable') return problem.next + whereToMend(problem.file, parts);
    return problem.kind === 'unsure' ? problem.next : [];
  });
  return [...causes, ...new Set(steps)];
}

/** `adopt` leaves a day alone once a part of it works, and never copies a file twice. */
function whereToMend(file: string, parts: Attempt[]): string {
  const working = parts.filter(works);
  if (working.length === 0) return ', and adopt again';
  const isCopied = working.some((one) => one.file === file);
  return isCopied
    ? ' in its copy, and mend its index.ts'
    : ", delete the day's package, and adopt again";
}
