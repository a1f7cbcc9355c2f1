// An author calls every day in the same way. So what one day leaves open is decided from all of them.
import {
  answerOf,
  type Attempt,
  type Choice,
  isChoice,
  type PlannedDay,
  type TriedDay,
  works,
} from './attempt.ts';
import { RETURNS_NOTHING } from './results.ts';

type Argument = 'text' | 'lines' | 'something else';

/** How a day is called that an earlier `adopt` has taken from this collection. */
export interface Precedent {
  argument?: Argument;
  returnsAnswer: boolean;
}

export function settle(days: TriedDay[], precedents: Precedent[] = []): PlannedDay[] {
  const usual = usualArgument(days, precedents);
  const planned = days.map(({ day, parts }) => ({
    day,
    parts: parts.map((part) => (isChoice(part) ? choose(part, usual) : part)),
  }));
  const callsReturn =
    planned.some(({ parts }) => parts.some(hasReturnedAnswer)) ||
    precedents.some(({ returnsAnswer }) => returnsAnswer);
  if (!callsReturn) return planned;
  return planned.map(({ day, parts }) => ({ day, parts: parts.map(withoutMerePrinting) }));
}

/** What the collection's parts take, if all that show it agree. */
function usualArgument(days: TriedDay[], precedents: Precedent[]): Argument | undefined {
  const choices = days.map(({ parts }) => parts.filter(isChoice));
  const earlier = precedents.flatMap(({ argument }) => argument ?? []);
  const now = choices.flat().flatMap((choice) => argumentShownBy(choice) ?? []);
  const shown = new Set([...earlier, ...now]);
  const [argument] = shown;
  if (shown.size !== 1) return undefined;
  // One day that takes a list may as well take words, or paragraphs.
  const daysOfLines = choices.filter((parts) => parts.some(({ lines }) => answerOf(lines)));
  return argument === 'lines' && daysOfLines.length + earlier.length < 2 ? undefined : argument;
}

function argumentShownBy({ text, lines }: Choice): Argument | undefined {
  if (!text) return works(lines) ? 'lines' : 'something else';
  if (!lines) return 'text';
  if (works(text) === works(lines)) return undefined;
  return works(text) ? 'text' : 'lines';
}

function choose({ text, lines, numbers, otherwise }: Choice, usual: Argument | undefined): Attempt {
  if (usual === 'lines' && lines && works(lines)) {
    const differsForNumbers = answerOf(numbers) && answerOf(numbers) !== answerOf(lines);
    return differsForNumbers ? inDoubt(lines, 'its lines and their numbers') : lines;
  }
  if (!text) return otherwise;
  if (usual === 'text' || !works(lines)) return text;
  if (!works(text)) return otherwise;
  const agree = answerOf(text) !== undefined && answerOf(text) === answerOf(lines);
  return agree ? text : inDoubt(text, 'the text and its lines');
}

function inDoubt(attempt: Attempt, between: string): Attempt {
  const differently = answerOf(attempt) === undefined ? '' : ', with different results';
  const cause = `runs on both ${between}${differently}`;
  return { ...attempt, result: { kind: 'unsure', cause, next: 'say which it takes, with --call' } };
}

function hasReturnedAnswer(attempt: Attempt): boolean {
  return attempt.way.by !== 'printed' && answerOf(attempt) !== undefined;
}

/** Where answers are returned, a value that is printed with no label is left over from debugging. */
function withoutMerePrinting(attempt: Attempt): Attempt {
  const { way, isMerelyPrinted } = attempt;
  if (!isMerelyPrinted || way.by !== 'printed') return attempt;
  return {
    ...attempt,
    way: { by: 'called', expression: way.expression! },
    result: RETURNS_NOTHING,
  };
}
