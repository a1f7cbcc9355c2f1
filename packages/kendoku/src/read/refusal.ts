// Why a text is no puzzle. A refusal has only an offset, since most come from a grammar that is merely
// being tried. index.ts works out the line and the column of the one that reaches the user.
import { quote } from '@p/io';
import type { Fault } from '../model/faults.ts';

export interface Located {
  offset: number;
}

export interface Piece extends Located {
  text: string;
}

/** With `integrity` or `validity`, the text could be read, but fails that check. */
type Kind = 'syntax' | 'ambiguity' | Fault['check'];

export class Refusal extends Error {
  readonly offset: number | undefined;
  readonly kind: Kind;

  constructor(place: Located | undefined, message: string, kind: Kind = 'syntax') {
    super(message);
    this.offset = place?.offset;
    this.kind = kind;
  }
}

export function expected(what: string, found: Piece): Refusal {
  return new Refusal(found, `expected ${what}, found ${quote(found.text)}`);
}

export function ambiguous(place: Located | undefined, doubt: string): Refusal {
  return new Refusal(place, `it is ambiguous ${doubt}`, 'ambiguity');
}

export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
