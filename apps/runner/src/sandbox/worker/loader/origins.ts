// Whose code a file is: the player's, one of the tool's libraries, or an npm package.
import { join, sep } from 'node:path';
import { slashed } from '../../../workspace/context.ts';
import { TOOL_LIBRARIES } from '../../../workspace/packages.ts';
import type { Resolver } from '../../../workspace/resolve.ts';
import type { LoadPlan } from '../../load-plan.ts';

/** These find the name after the last `packages/` or `node_modules/` of a path. */
const WORKSPACE_PACKAGE = /.*\/packages\/([^/]+)/;
const NPM_PACKAGE = /.*\/node_modules\/((@[^/]+\/)?[^/]+)/;

export class Origins {
  /** The kit re-exports io's functions, so a player who uses the kit knows them as the kit's. */
  usesKit = false;
  readonly #built: LoadPlan['built'];
  readonly #resolver: Resolver;
  readonly #toolFolders: string[];

  constructor({ home, cache, built }: LoadPlan, resolver: Resolver) {
    const libraries = TOOL_LIBRARIES.map((name) => join(home, 'packages', name));
    this.#built = built;
    this.#resolver = resolver;
    this.#toolFolders = [...libraries, cache].map((folder) => folder + sep);
  }

  isPlayers(file: string): boolean {
    const isTools = file === __filename || this.#toolFolders.some((one) => file.startsWith(one));
    return !isTools && this.#resolver.isSource(file);
  }

  /** The name of the npm package or the tool's library that a file is in. Undefined for the player's own. */
  libraryOf(file: string): string | undefined {
    if (this.isPlayers(file)) return undefined;
    const source = Object.keys(this.#built).find((entry) => this.#built[entry] === file) ?? file;
    const name = this.#resolver.isSource(source)
      ? `@p/${WORKSPACE_PACKAGE.exec(slashed(source))?.[1]}`
      : NPM_PACKAGE.exec(slashed(source))?.[1];
    return name === '@p/io' && this.usesKit ? '@p/kit' : name;
  }
}
