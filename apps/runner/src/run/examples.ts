import { recordedParts } from '@p/puzzle/files';
import type { Request } from '../sandbox/protocol.ts';
import type { Context } from '../workspace/context.ts';
import { inputAt, inputForPart } from '../workspace/inputs.ts';

/** For each answer that is recorded for one of the files, a request like `model` that checks it. */
export function requestsForRecorded(
  context: Context,
  files: string[],
  model: Pick<Request, 'puzzle' | 'variant' | 'timeout'>,
): Request[] {
  const { puzzle, variant, timeout } = model;
  return files.flatMap((file) => {
    const input = inputAt(context, file);
    return recordedParts(file).map((part) => ({
      puzzle,
      input: inputForPart(context, input, part),
      part,
      options: {},
      variant,
      timeout,
    }));
  });
}
