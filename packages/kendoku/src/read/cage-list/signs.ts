// Tells a cage's operator from its punctuation. `-` may be a bullet, and `:` may end a cage's number.
import { inputErrorAt, quote } from '@p/io';
import { operatorSpelled } from '../../model/clues.ts';
import type { Piece } from '../lines.ts';

/** Marks that are also punctuation give way to a mark of higher rank. Any other sign outranks them all. */
const RANKS: Record<string, number | undefined> = { '.': 1, '=': 2, ':': 3, '-': 3 };

/** The operator of each line. A mark that every line has is punctuation, if a line has an operator besides. */
export function operatorsOfList(
  text: string,
  lines: { offset: number; signs: Piece[] }[],
): (Piece | undefined)[] {
  const everywhere = [...new Set(lines[0]!.signs.map((sign) => sign.text))].filter((mark) =>
    lines.every(({ signs }) => signs.some((sign) => sign.text === mark)),
  );
  const hasOperators = lines.some(({ signs }) =>
    signs.some((sign) => !everywhere.includes(sign.text) && rankOf(text, sign) > RANKS['=']!),
  );
  const isBullet = (mark: string): boolean =>
    lines.every(({ offset }) => text.startsWith(`${mark} `, offset));
  const punctuation = everywhere.filter(
    (mark) => hasOperators && (mark in RANKS || isBullet(mark)),
  );
  const joinsPair = ({ text: mark, offset }: Piece): boolean =>
    punctuation.includes(mark) && /^\d.\d$/.test(text.slice(offset - 1, offset + 2));
  return lines.map(({ signs }) => {
    // Where a mark is punctuation once and the operator once, it does not matter which is which.
    const once = punctuation.map((mark) => signs.find((sign) => sign.text === mark));
    const joiners = signs.filter(joinsPair);
    const dropped = once.filter((sign) => !joiners.some(({ text }) => text === sign!.text));
    return operatorAmong(
      text,
      signs.filter((sign) => !joiners.includes(sign) && !dropped.includes(sign)),
    );
  });
}

/** Throws if two signs have an equal claim. */
export function operatorAmong(text: string, signs: Piece[]): Piece | undefined {
  const highest = Math.max(...signs.map((sign) => rankOf(text, sign)));
  const [operator, ...others] = signs.filter((sign) => rankOf(text, sign) === highest);
  const rival = others.find(
    (sign) => operatorSpelled(sign.text) !== operatorSpelled(operator!.text),
  );
  if (!rival) return operator;
  const found = `${quote(operator!.text)} and ${quote(rival.text)}`;
  throw inputErrorAt(text, rival.offset, `expected one operator, found ${found}`);
}

function rankOf(text: string, sign: Piece): number {
  const around = ` ${text.slice(Math.max(0, sign.offset - 1), sign.offset + 2)} `;
  // As in `1-` or `-1`, a dash that touches one number is a minus.
  return /\d-[\s:,;]|[\s,;]-\d/.test(around) ? Infinity : (RANKS[sign.text] ?? Infinity);
}
