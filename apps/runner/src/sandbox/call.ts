import { type AnswerText, answerText, type OptionValues, type Part, type Puzzle } from '@p/puzzle';

/** One part of one implementation on one input. */
export interface Call {
  part: Part;
  variant?: string;
  input: string;
  options: OptionValues;
}

export interface Timed {
  answer: AnswerText | undefined;
  ms: number;
}

export function solverOf(puzzle: Puzzle, { part, variant, input, options }: Call): () => unknown {
  const implementation = variant === undefined ? puzzle : puzzle.variants?.[variant];
  const solver = implementation?.[`part${part}`];
  return () => solver?.call(implementation, input, options);
}

export async function timeCall(solver: () => unknown): Promise<Timed> {
  const start = performance.now();
  let value = solver();
  if (isPromise(value)) value = await value;
  const ms = performance.now() - start;
  return { answer: answerText(value), ms };
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}
