// Tells a cage's operator from its punctuation. `-` may be a bullet, and `:` may end a cage's number.
import { quote } from '@p/io';
import { operatorSpelled } from '../../model/clues.ts';
import { Refusal } from '../refusal.ts';
import type { Token } from '../tokens.ts';
import type { CageParts } from './parts.ts';

/** Marks that are also punctuation give way to a mark of higher rank. Any other sign outranks them all. */
const RANKS: Partial<Record<string, number>> = { '.': 1, '=': 2, ':': 3, '-': 3, '–': 3, '—': 3 };

const bulletOf = ({ offset, signs: [sign] }: CageParts): string | false =>
  sign?.offset === offset && sign.after === ' ' && sign.text;
const joinsNumbers = ({ before, after }: Token): boolean => /\d\d/.test(before + after);

/** The operator of each line. A mark that every line has is punctuation, if a line has an operator besides. */
export function operatorsOfList(all: CageParts[]): (Token | undefined)[] {
  // The first line may be the size and the number of cages.
  const lines = all.slice(all.length > 2 && all[0]!.signs.length === 0 ? 1 : 0);
  const everywhere = [...new Set(lines[0]!.signs.map(({ text }) => text))].filter((mark) =>
    lines.every(({ signs }) => signs.some(({ text }) => text === mark)),
  );
  const withOperators = lines.filter(({ signs }) =>
    signs.some((sign) => !everywhere.includes(sign.text) && rankOf(sign) > RANKS['=']!),
  );
  const isBullet = (mark: string): boolean => lines.every((line) => bulletOf(line) === mark);
  const dropped = new Set<Token>();
  for (const mark of everywhere) {
    if (withOperators.length === 0 || !(mark in RANKS || isBullet(mark))) continue;
    // Each that joins two numbers goes, and as many others as stand beside an operator. One more may be the operator.
    const marksOf = ({ signs }: CageParts): Token[] => signs.filter(({ text }) => text === mark);
    const loose = (line: CageParts): Token[] => marksOf(line).filter((one) => !joinsNumbers(one));
    const usual = Math.min(...withOperators.map((line) => loose(line).length));
    for (const line of lines) {
      const own = [...marksOf(line).filter(joinsNumbers), ...loose(line).slice(0, usual)];
      for (const sign of own[0] ? own : marksOf(line).slice(0, 1)) dropped.add(sign);
    }
  }
  return all.map(({ signs }) => operatorAmong(signs.filter((sign) => !dropped.has(sign))));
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
  const isMinus = '-–—'.includes(text) && /\d[\s:,;]|[\s,;]\d/.test(before + after);
  return isMinus ? Infinity : (RANKS[text] ?? Infinity);
}
