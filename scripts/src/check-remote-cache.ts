// Shows that a second clone at another path gets only hits from a remote cache, and that a third
// still passes when the server is down. The server is too heavy for the default install.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshCheckout, run, temporaryFolder } from './checkout.ts';

const HOST = '127.0.0.1';

const port = await freePort();
const env = {
  TURBO_API: `http://${HOST}:${port}`,
  TURBO_TEAM: 'puzzles',
  TURBO_TOKEN: randomUUID(),
};
const home = temporaryFolder();
run(home, [
  'npm',
  'install',
  '--prefix',
  home,
  '--no-audit',
  '--no-fund',
  'turborepo-remote-cache@2.12',
]);
const server = spawn(join(home, 'node_modules/.bin/turborepo-remote-cache'), {
  cwd: home,
  stdio: 'ignore',
  env: {
    ...process.env,
    ...env,
    HOST,
    PORT: String(port),
    STORAGE_PATH: join(home, 'store'),
    STORAGE_PATH_USE_TMP_FOLDER: 'false',
  },
});
const stopped = once(server, 'exit');
try {
  await untilListening();
  assert.equal(checkFreshClone('first clone').cached, 0);
  const { cached, total } = checkFreshClone('second clone');
  // The digests are written anew in every run.
  assert.equal(cached, total - 1);
} finally {
  server.kill();
  await stopped;
}
assert.equal(checkFreshClone('server down').cached, 0);

function checkFreshClone(label: string): { cached: number; total: number } {
  const { stdout } = run(freshCheckout(), ['pnpm', 'check', '--output-logs=new-only'], {
    env: { ...env, NO_COLOR: '1' },
  });
  const [summary, cached, total] = [...stdout.matchAll(/(\d+) cached, (\d+) total/g)].at(-1)!;
  console.log(`${label}: passed, ${summary}`);
  return { cached: Number(cached), total: Number(total) };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function untilListening(): Promise<void> {
  for (let tries = 0; tries < 100; tries++, await sleep(200)) {
    if (await fetch(`${env.TURBO_API}/v8/artifacts/status`).catch(() => null)) return;
  }
  throw new Error('the cache server did not start');
}
