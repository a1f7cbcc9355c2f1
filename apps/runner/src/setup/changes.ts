import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { saveFile } from '../workspace/saving.ts';

export interface Changes {
  /** Undefined content removes the file. */
  write(file: string, content: string | Buffer | undefined): void;
  /** Another program is about to create this path. Unless it exists already, `undo` will remove it. */
  willCreate(path: string): void;
  /** Takes back every change so far. */
  undo(): void;
}

/** Makes all the changes or, if `work` fails or the command is interrupted, none. */
export async function allOrNothing<T>(work: (changes: Changes) => Promise<T>): Promise<T> {
  // The latest change is undone first.
  const undoSteps: (() => void)[] = [];

  function undo(): void {
    while (undoSteps.length > 0) undoSteps.pop()!();
  }

  function removeOnUndo(path: string): void {
    undoSteps.push(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  }

  function willCreate(path: string): void {
    if (!existsSync(path)) removeOnUndo(path);
  }

  function write(file: string, content: string | Buffer | undefined): void {
    const before = existsSync(file) ? readFileSync(file) : undefined;
    if (content === undefined) {
      rmSync(file, { force: true });
    } else {
      const firstNewFolder = mkdirSync(dirname(file), { recursive: true });
      if (firstNewFolder) removeOnUndo(firstNewFolder);
      saveFile(file, content);
    }
    if (before) undoSteps.push(() => saveFile(file, before));
    else removeOnUndo(file);
  }

  process.on('exit', undo);
  try {
    return await work({ write, willCreate, undo });
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off('exit', undo);
  }
}
