import { OptionError } from '@p/puzzle';
import { bestCover } from './cover.ts';
import type { Build } from './fit/canvas.ts';
import { nearestBuild } from './fit/nearest.ts';
import { smoothBuild } from './fit/smooth.ts';
import type { Settings } from './options.ts';
import type { Shape } from './shape.ts';

/** The drawing's own cover or else, if the settings allow, that of a shape like it. */
export function buildOf(drawing: Shape, { nearest, smooth }: Settings): Build | undefined {
  if (nearest && smooth)
    throw new OptionError('--nearest and --smooth are two ways to one end; pick one');
  const cover = bestCover(drawing);
  if (cover) return { ...cover, drawing, margin: 0 };
  if (nearest) return nearestBuild(drawing);
  return smooth ? smoothBuild(drawing) : undefined;
}
