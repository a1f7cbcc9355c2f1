// Plain PBM, which any image can be converted to: `P1`, the width, the height, and then a 1 for each
// black pixel and a 0 for each white one.
import { expectedAt, InputError, inputErrorAt } from '@p/io';
import { blankShape, flip, type Shape } from '../shape.ts';

export const CONVERT =
  'magick IMAGE -background white -flatten -threshold 50% -compress none shape.pbm';

/** How other images begin, once their bytes have been taken for text. */
const IMAGES = {
  'a PNG image': /^\uFFFDPNG/,
  'a JPEG image': /^\uFFFD{3}[^]{0,12}(JFIF|Exif)/,
  'a GIF image': /^GIF8[79]a/,
  'a WebP image': /^RIFF[^]{1,4}WEBP/,
  'a BMP image': /^BM[^]{1,4}\0/,
  'an SVG image': /^(<\?xml|<svg)/,
  'a grey, colour or binary Netpbm image': /^P[2-7](?! [A-Za-z])\s/,
};

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n]){1,999}`;
const HEADER = new RegExp(String.raw`^\s*P1${GAP}(\d+)${GAP}(\d+)`);

/** `P1 tower` is a title. */
export function opensImage(text: string): boolean {
  return /^\s*P1(?! [A-Za-z])[\s#]/.test(text);
}

/** Undefined for a text that is no image. */
export function readImage(input: string): Shape | undefined {
  const [kind] = Object.entries(IMAGES).find(([, start]) => start.test(input)) ?? [];
  if (kind) throw new InputError(`this is ${kind}; convert it with ImageMagick: ${CONVERT}`);
  if (!opensImage(input)) return undefined;
  const [header, width, height] = HEADER.exec(input) ?? [];
  if (!header || !Number(width) || !Number(height))
    throw inputErrorAt(input, 0, 'expected a width and a height after P1');

  const shape = blankShape(Number(width), Number(height));
  const size = `${width} x ${height} pixels`;
  let pixel = 0;
  for (let at = header.length; at < input.length; at++) {
    const character = input[at]!;
    if (character === '0' || character === '1') {
      if (pixel === shape.width * shape.height)
        throw expectedAt(input, at, `the end after ${size}`);
      if (character === '1') flip(shape, Math.floor(pixel / shape.width), pixel % shape.width);
      pixel++;
    } else if (character === '#') {
      while (at < input.length && !'\r\n'.includes(input[at]!)) at++;
    } else if (character.trim() !== '') {
      // The format lets any text follow the pixels. More pixels, or a second image, would be lost.
      const isRemark = /^\s(?!P1\s|\d+(\s|$))/.test(input.slice(at - 1, at + 20));
      if (isRemark && pixel === shape.width * shape.height) break;
      throw expectedAt(input, at, '"0" or "1"');
    }
  }
  if (pixel === shape.width * shape.height) return shape;
  throw inputErrorAt(input, input.length, `expected ${size}, found ${pixel} in all`);
}
