// Tells a cage's operator from its punctuation. `-` may be a bullet, and `:` may end a cage's number.
import { quote } from '@p/io';
import { operatorSpelled } from '../../model/clues.ts';
import { Refusal } from '../refusal.ts';
import type { Token } from '../tokens.ts';
import type { CageParts } from './parts.ts';

/** Marks that are also punctuation give way to a mark of higher rank. Any other sign outranks them all. */
const RANKS: Record<string, number | undefined> = { '.': 1, '=': 2, ':': 3, '-': 3 };

/** The operator of each line. A mark that every line has is punctuation, if a line has an operator besides. */
export function operatorsOfList(lines: CageParts[]): (Token | undefined)[] {
  const everywhere = [...new Set(lines[0]!.signs.map(({ text }) => text))].filter((mark) =>
    lines.every(({ signs }) => signs.some(({ text }) => text === mark)),
  );
  const hasOperators = lines.some(({ signs }) =>
    signs.some((sign) => !everywhere.includes(sign.text) && rankOf(sign) > RANKS['=']!),
  );
  const bullets = lines.map(
    ({ offset, signs: [sign] }) => sign?.offset === offset && sign.after === ' ' && sign.text,
  );
  const isPunctuation = (mark: string): boolean =>
    mark in RANKS || bullets.every((bullet) => bullet === mark);
  const punctuation = hasOperators ? everywhere.filter(isPunctuation) : [];
  return lines.map(({ signs }) => {
    // Each mark that joins two numbers goes. Otherwise one goes, and a second may be the operator.
    const dropped = punctuation.flatMap((mark) => {
      const own = signs.filter(({ text }) => text === mark);
      const joiners = own.filter(({ before, after }) => /\d\d/.test(before + after));
      return joiners.length > 0 ? joiners : own[0];
    });
    return operatorAmong(signs.filter((sign) => !dropped.includes(sign)));
  });
}

/** Throws if two signs have an equal claim. */
export function operatorAmong(signs: Token[]): Token | undefined {
  if (signs.length < 2) return signs[0];
  const highest = Math.max(...signs.map(rankOf));
  const [operator, ...others] = signs.filter((sign) => rankOf(sign) === highest);
  const meant = operatorSpelled(operator!.text);
  const rival = others.find(({ text }) => operatorSpelled(text) !== meant);
  if (!rival) return operator;
  const found = `${quote(operator!.text)} and ${quote(rival.text)}`;
  throw new Refusal(rival, `expected one operator, found ${found}`);
}

function rankOf({ before, text, after }: Token): number {
  // As in `1-` or `-1`, a dash that touches one number is a minus.
  const isMinus = text === '-' && /\d[\s:,;]|[\s,;]\d/.test(before + after);
  return isMinus ? Infinity : (RANKS[text] ?? Infinity);
}
