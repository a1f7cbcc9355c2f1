import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { saveFile } from '../workspace/saving.ts';

export interface Changes {
  /** Undefined content removes the file. */
  write(file: string, content: string | Buffer | undefined): void;
  /** For a path that another program is about to create. */
  expect(path: string): void;
  /** Takes back all so far. */
  undo(): void;
}

/** Makes all the changes or, if `work` fails or the command is interrupted, none. */
export async function allOrNothing<T>(work: (changes: Changes) => Promise<T>): Promise<T> {
  const steps: (() => void)[] = [];
  const undo = (): void => steps.splice(0).forEach((step) => step());
  const removeOnUndo = (path: string | undefined): void => {
    if (path) steps.unshift(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  };
  const expect = (path: string): void => removeOnUndo(existsSync(path) ? undefined : path);
  const write: Changes['write'] = (file, content) => {
    if (content !== undefined) removeOnUndo(mkdirSync(dirname(file), { recursive: true }));
    const before = existsSync(file) ? readFileSync(file) : undefined;
    if (content === undefined) rmSync(file, { force: true });
    else saveFile(file, content);
    if (before) steps.unshift(() => saveFile(file, before));
    else removeOnUndo(file);
  };
  process.on('exit', undo);
  try {
    return await work({ write, expect, undo });
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off('exit', undo);
  }
}
