// An input may be kept in a file that the day imports. In the copy, that file reads the input instead.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readMentions } from '../checks/imports.ts';
import { digestOfBytes, digestOfInput } from '../workspace/text.ts';
import { type Collection, entryFilesOf, type FoundDay, likelyInput } from './collection.ts';
import { CollectionImports } from './imports.ts';
import { extractInput, readOf } from './input-modules.ts';
import { EXAMPLE } from './paths.ts';

/** What the copy has in place of a file that holds an input. */
export interface Replacement {
  original: string;
  file: string;
  source: string;
  /** Where the input was part of code: its text, and the name of the file that `source` reads for it. */
  extracted?: { name: string; text: string };
}

/** The hashes of all that may be a day's input in the collection, in a file or in a module. */
export function inputDigestsOf(collection: Collection, day: FoundDay): (string | undefined)[] {
  const { root } = collection;
  const replacements = replacementsFor(root, new CollectionImports(collection), day);
  const extracted = replacements.flatMap(({ extracted }) => extracted?.text ?? []);
  return [
    ...day.data.map((file) => digestOfInput(join(root, file))),
    ...extracted.map((text) => digestOfBytes(Buffer.from(text))),
  ];
}

export function replacementsFor(
  root: string,
  imports: CollectionImports,
  day: FoundDay,
): Replacement[] {
  const imported = imports.filesOf(entryFilesOf(day));
  const exporting = (file: string): string =>
    imports.isInEsPackage(file) ? 'export default' : 'module.exports =';

  function replaceText(original: string): Replacement | undefined {
    const isInput = original === likelyInput(root, day) || /input/i.test(original);
    if (!isInput || EXAMPLE.test(basename(original))) return undefined;
    // Once the text file is gone, an import of it finds this one.
    const source = `${exporting(original)} ${readOf(basename(original))};\n`;
    return { original, file: `${original}.ts`, source };
  }

  function replaceModule(original: string): Replacement | undefined {
    const name = `${basename(original)}.txt`;
    const content = readFileSync(join(root, original), 'utf8');
    const isJson = original.endsWith('.json');
    const file = isJson ? moduleForJson(original) : original;
    const module = extractInput(file, isJson ? `${exporting(original)} ${content}` : content, name);
    return (
      module && { original, file, source: module.source, extracted: { name, text: module.text } }
    );
  }

  /** The file that its import finds once the JSON is gone. */
  function moduleForJson(original: string): string {
    const specifiers = imported.flatMap((file) => readMentions(join(root, file)).specifiers);
    const hasEnding = specifiers.some((specifier) => specifier.endsWith(basename(original)));
    return hasEnding ? `${original}.ts` : original.replace(/json$/, 'ts');
  }

  const texts = imported.filter((file) => file.endsWith('.txt'));
  const modules = imported.filter((file) => day.inputModules.includes(file));
  return [...texts.map(replaceText), ...modules.map(replaceModule)].filter(
    (one) => one !== undefined,
  );
}
