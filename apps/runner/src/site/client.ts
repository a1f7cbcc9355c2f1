// The only code that uses the network, or sees the token.
import { readText } from '@p/puzzle/files';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Context } from '../workspace/context.ts';
import { refusal, usageFailure } from '../failure.ts';
import type { AocDay } from '../workspace/dates.ts';

const SITE = 'https://adventofcode.com';
const TIMEOUT_MS = 30_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const RENEW = 'copy the "session" cookie from a browser that is logged in';

export interface Page {
  body: Buffer;
  headers: Headers;
}

export class SiteClient {
  readonly #token: string;
  readonly #origin: string;
  readonly #userAgent: string;

  constructor(context: Context) {
    const file = join(context.home, '.env');
    // Parsed but not loaded, so that the token is in no environment that a solver could inherit.
    const stored: NodeJS.Dict<string> = existsSync(file) ? parseEnv(readText(file)) : {};
    const setting = (name: string): string => (process.env[name] || stored[name] || '').trim();

    this.#token = setting('AOC_SESSION').replace(/^session=/, '');
    if (!this.#token) {
      throw usageFailure(`AOC_SESSION is not set: ${RENEW}, into the environment or .env`);
    }
    if (!/^[\w.-]+$/.test(this.#token)) throw usageFailure(`AOC_SESSION is not a token: ${RENEW}`);

    this.#origin = (setting('AOC_URL') || SITE).replace(/\/+$/, '');
    const url = URL.canParse(this.#origin) ? new URL(this.#origin) : undefined;
    if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.test(url.hostname))) {
      throw usageFailure('AOC_URL must be an https address, or an http one on this machine');
    }
    const contact = setting('AOC_CONTACT').replace(/[^ -~]/gu, encodeURIComponent);
    this.#userAgent = `puzzles/${context.version}${contact && ` (${contact})`}`;
  }

  input(aoc: AocDay): Promise<Page> {
    return this.#request(aoc, 'input');
  }

  answer(aoc: AocDay, level: number, answer: string): Promise<Page> {
    return this.#request(aoc, 'answer', new URLSearchParams({ level: String(level), answer }));
  }

  /** For whatever comes back from the network, which might repeat the request. */
  redacted(text: string): string {
    return text.replaceAll(this.#token, '[token]');
  }

  async #request({ year, day }: AocDay, path: string, form?: URLSearchParams): Promise<Page> {
    let page: Page & { status: number };
    try {
      const response = await fetch(`${this.#origin}/${year}/day/${day}/${path}`, {
        method: form ? 'POST' : 'GET',
        body: form?.toString(),
        headers: {
          cookie: `session=${this.#token}`,
          'user-agent': this.#userAgent,
          ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
        },
        // A failed login redirects to a page that would pass for a success.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { status, headers } = response;
      page = { status, headers, body: Buffer.from(await response.arrayBuffer()) };
    } catch (error) {
      const { message, cause } = error as Error;
      const reason = cause instanceof Error && cause.message ? cause.message : message;
      throw refusal(`the site gave no complete reply: ${this.redacted(reason)}`);
    }
    if (page.status === 200) return page;
    throw refusal(`the site answered ${page.status}: ${meaningOf(page.status)}`);
  }
}

function meaningOf(status: number): string {
  if (status === 404) return 'the day is not open yet, or does not exist';
  if (status >= 500) return `it may be down, or AOC_SESSION may be malformed`;
  if (status <= 403) return `AOC_SESSION is probably out of date; ${RENEW}`;
  return 'try again later';
}
