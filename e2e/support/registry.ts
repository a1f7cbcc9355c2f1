import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { ROOT } from './workspace.ts';

/**
 * An npm registry on 127.0.0.1 that knows just the versions in this project's lockfile. It serves no
 * tarballs, since pnpm's store has their content. Returns the environment that makes pnpm use it.
 */
export async function startRegistry() {
  const documents = parseAllDocuments(readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8'));
  const known = {};
  const server = createServer(({ url }, response) => {
    const found = known[decodeURIComponent(url.slice(1))];
    response.writeHead(found ? 200 : 404).end(JSON.stringify(found));
  });
  afterAll(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;

  for (const { packages, snapshots } of documents.map((document) => document.toJS())) {
    for (const [key, snapshot] of Object.entries(snapshots)) {
      const [id, name, version] = /^(@?[^@]+)@([^(]+)/.exec(key);
      const { resolution, ...manifest } = packages[id];
      const own = (versions = {}) =>
        Object.fromEntries(
          Object.entries(versions)
            .filter(([other]) => !manifest.peerDependencies?.[other])
            .map(([other, locked]) => [other, locked.split('(')[0]]),
        );
      const tarball = `${address}/${name}/-/${name.split('/').at(-1)}-${version}.tgz`;
      known[name] ??= { name, versions: {}, time: {}, 'dist-tags': { latest: version } };
      known[name].time[version] = '2020-01-01T00:00:00.000Z';
      known[name].versions[version] = {
        ...manifest,
        name,
        version,
        dependencies: own(snapshot.dependencies),
        optionalDependencies: own(snapshot.optionalDependencies),
        dist: { ...resolution, tarball },
      };
    }
  }
  return { pnpm_config_registry: address };
}
