// The two files that hold what is known about an input: `X.answers.json` and `input.guesses.json`.
// What the site has said holds for one input, so both name that input by the hash of its content.
import { escapeControls, quote } from '@p/io';
import type { AnswerText, OptionValues, Part } from '@p/puzzle';
import { join } from 'node:path';
import { type Failure, usageFailure } from '../failure.ts';
import { slashed } from '../workspace/context.ts';
import { answersFileOf } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { readSaved } from '../workspace/saving.ts';

/** A picture is what the solver draws, for a part whose answer only a person can read off it. */
export const ANSWER_KEYS = ['part1', 'part2', 'part3', 'picture1', 'picture2', 'picture3'] as const;

/** The answers for one input. A part that is absent is not recorded. */
export interface Recorded extends Partial<Record<(typeof ANSWER_KEYS)[number], AnswerText>> {
  options?: OptionValues;
}

export interface AnswersFile extends Recorded {
  /** The hash of the input that the answers belong to. Without it, they belong to whatever X.txt holds. */
  input?: string;
  /** By hash, the answers for the inputs that X.txt has held before. */
  otherInputs?: Record<string, Recorded>;
}

export const VERDICTS = ['right', 'wrong', 'too high', 'too low'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** An answer that went out to the site. */
export interface Sent {
  part: Part;
  answer: string;
  /** Times are in ISO 8601. */
  at: string;
  /** The input's hash. Version 0.2 and before wrote none: such entries belong to the input beside them. */
  input?: string;
}

export interface GuessLog {
  guesses: (Sent & { verdict: Verdict })[];
  /** These went out, and no reply was seen. */
  unanswered?: Sent[];
  /** When the site will take another answer. */
  waitUntil?: string;
}

export function logFile(puzzle: Pick<PuzzlePackage, 'inputs'>): string {
  return join(puzzle.inputs, 'input.guesses.json');
}

export function readAnswersFile(inputFile: string): AnswersFile {
  const text = readSaved(answersFileOf(inputFile));
  try {
    return text === undefined ? {} : parseAnswers(JSON.parse(text));
  } catch (error) {
    throw badAnswersFile(inputFile, (error as Error).message);
  }
}

export function badAnswersFile(inputFile: string, problem: string): Failure {
  return usageFailure(`${slashed(answersFileOf(inputFile))}: ${escapeControls(problem)}`);
}

/** With the entries for every input. */
export function readWholeLog(puzzle: Pick<PuzzlePackage, 'inputs'>): GuessLog {
  const file = logFile(puzzle);
  const text = readSaved(file);
  try {
    const log = text === undefined ? { guesses: [] } : (JSON.parse(text) as GuessLog);
    const isValid = log.guesses.every(
      ({ answer, verdict }) => typeof answer === 'string' && VERDICTS.includes(verdict),
    );
    if (!isValid) throw new Error('a guess lacks its answer or its verdict');
    return log;
  } catch (error) {
    throw usageFailure(
      `${slashed(file)} is damaged; mend or delete it (${(error as Error).message})`,
    );
  }
}

function parseAnswers(content: unknown): AnswersFile {
  if (!isObject(content)) throw new Error('expected an object such as { "part1": "42" }');
  const answers: AnswersFile = {};
  for (const [key, value] of Object.entries(content)) {
    const answerKey = ANSWER_KEYS.find((known) => known === key);
    if (answerKey) {
      answers[answerKey] = parseAnswer(key, value);
    } else if (key === 'options') {
      if (!isObject(value)) throw new Error('expected "options" to be an object');
      answers.options = value as OptionValues;
    } else if (key === 'input' && typeof value === 'string') {
      answers.input = value;
    } else if (key === 'otherInputs' && isObject(value)) {
      answers.otherInputs = Object.fromEntries(
        Object.entries(value).map(([hash, other]) => [hash, parseAnswers(other)]),
      );
    } else {
      throw new Error(`expected "part1", "part2", "part3" or "options", found ${quote(key)}`);
    }
  }
  return answers;
}

function parseAnswer(key: string, value: unknown): AnswerText {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'number' && Number.isSafeInteger(value)) return String(value);
  throw new Error(`expected "${key}" to be text in quotes, or null`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
