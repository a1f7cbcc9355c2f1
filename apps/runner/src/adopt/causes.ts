// Why a run has no answer. A cause goes on from "part 2" or "it".
import { basename } from 'node:path';
import type { FailureDetails } from '../failure.ts';
import type { Feature } from '../sandbox/trial.ts';
import { SECRET } from './paths.ts';
import type { Run } from './terms.ts';

const LONGEST_CAUSE = 160;

export function causeOf(run: Run): string {
  const { failure, misfit, hasInput, way, returned = [], output } = run;
  if (misfit) return `does not fit the call: ${misfit}`.slice(0, LONGEST_CAUSE);
  if (failure) return causeOfFailure(failure, run.lacking).slice(0, LONGEST_CAUSE);
  if (!hasInput) return causeOfNotReading(run);
  if (returned.length > 0) return 'does not say which returned value is the answer';
  if (output?.some(({ text }) => text.trim()))
    return 'does not say which printed value is the answer';
  return way.call ? 'returns and prints no answer' : 'prints nothing';
}

function causeOfFailure({ kind, message, file }: FailureDetails, lacking: Feature[] = []): string {
  const feature = featureNamedBy(message, lacking);
  if (feature) {
    const { version, prefix, name } = feature;
    return `needs Node ${version} or later for ${prefix}${name}, and this is Node ${process.versions.node}`;
  }
  const [firstLine] = message.split('\n');
  if (kind === 'timeout') return `${firstLine}, and may need a longer --timeout`;
  if (kind === 'build') return `does not load: ${firstLine}${file ? ` in ${basename(file)}` : ''}`;
  if (message.includes('ERR_UNSUPPORTED_ESM_URL_SCHEME'))
    return 'imports from a URL, npm: or jsr:, which only Deno or Bun can do';
  // Node puts a path and a line of code above some of its errors.
  const error = /^\w*Error\b.*/m.exec(message)?.[0];
  if (!error) return `fails: ${firstLine}`;
  const missing = /ENOENT: .*?'([^\n]*)'$/.exec(error)?.[1];
  if (!missing) return `throws ${error}`;
  const name = basename(missing);
  return `throws, as it reads ${name}, which ${SECRET.test(name) ? 'may hold a token, and is withheld' : 'is not there'}`;
}

/** A program may also ask for one to see whether it is there, so the failure has to name it. */
function featureNamedBy(message: string, lacking: Feature[]): Feature | undefined {
  if (message.includes('ReferenceError: Iterator is not defined'))
    return { prefix: '', name: 'Iterator', version: 22 };
  return lacking.find(({ name }) => message.includes(`${name} is not a function`));
}

function causeOfNotReading({ reads, exports = [], way }: Run): string {
  const files = new Set(reads.flatMap(({ file }) => (file ? basename(file) : [])));
  if (files.size > 0) return `reads only ${[...files].join(', ')}`;
  if (exports.length === 0 || way.call) return 'never reads an input';
  const names = exports.map(({ name, kind, methods }) => {
    const members = methods.map((method) => method.name).join(', ');
    return members ? `${name} (${kind} with ${members})` : name;
  });
  return `only exports ${names.join(', ')}`;
}
