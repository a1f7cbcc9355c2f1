import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';

export const TOKEN = '53616c7465645f5fdeadbeef0123456789';

export const page = (verdict) =>
  `<!DOCTYPE html><html><body><main><article><p>${verdict}</p></article></main></body></html>`;

/** A stand-in for the site on 127.0.0.1. Set `respond`, and look at `requests`. */
export async function startMockSite() {
  const site = { requests: [], respond: (response) => response.end(), env: {} };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    site.requests.push({ method, url, headers, body: await text(request) });
    site.respond(response, request);
  });
  afterAll(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.env = { AOC_URL: `http://127.0.0.1:${server.address().port}`, AOC_SESSION: TOKEN };
  return site;
}
