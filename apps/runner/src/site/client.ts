// The only code that uses the network. The token goes no further than this.
import { refusal } from '../failure.ts';
import { cacheFolder } from '../workspace/cache.ts';
import type { Context } from '../workspace/context.ts';
import type { AocDay } from '../workspace/dates.ts';
import { HOW_TO_GET_A_TOKEN, readSettings, type Settings } from './settings.ts';
import { inTurn } from './throttle.ts';

const TIMEOUT_MS = 30_000;

export const STALE_TOKEN = `AOC_SESSION is probably out of date: ${HOW_TO_GET_A_TOKEN}`;
export const LOGGED_OUT = `the site shows a logged-out page, so ${STALE_TOKEN}`;

export interface Download {
  body: Buffer;
  headers: Headers;
}

export class SiteClient {
  readonly #settings: Settings;
  readonly #cache: string;

  /** Throws if there is no usable token. */
  constructor(context: Context) {
    this.#settings = readSettings(context);
    this.#cache = cacheFolder(context);
  }

  input({ year, day }: AocDay): Promise<Download> {
    return this.#request(`/${year}/day/${day}/input`);
  }

  page({ year, day }: AocDay): Promise<string> {
    return this.#text(`/${year}/day/${day}`);
  }

  answer({ year, day }: AocDay, level: number, answer: string): Promise<string> {
    const form = new URLSearchParams({ level: String(level), answer });
    return this.#text(`/${year}/day/${day}/answer`, { form });
  }

  leaderboard(year: number, id: string): Promise<string> {
    const redirectMeans =
      'there is no such leaderboard, you are not in it, or AOC_SESSION is out of date';
    return this.#text(`/${year}/leaderboard/private/view/${id}.json`, { redirectMeans });
  }

  async #text(path: string, options?: RequestOptions): Promise<string> {
    return this.#redacted((await this.#request(path, options)).body.toString());
  }

  /** For whatever comes back from the network, which might repeat the request. */
  #redacted(text: string): string {
    return text.replaceAll(this.#settings.token, '[token]');
  }

  async #request(path: string, { form, redirectMeans }: RequestOptions = {}): Promise<Download> {
    const { origin, token, userAgent } = this.#settings;
    const send = async (): Promise<Download & { status: number }> => {
      const response = await fetch(origin + path, {
        method: form ? 'POST' : 'GET',
        body: form?.toString(),
        headers: {
          cookie: `session=${token}`,
          'user-agent': userAgent,
          ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
        },
        // A failed login redirects to a page that would pass for a success.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { status, headers } = response;
      return { status, headers, body: Buffer.from(await response.arrayBuffer()) };
    };
    const { status, ...download } = await inTurn(this.#cache, origin, () =>
      send().catch(({ message, cause }: Error) => {
        const reason = cause instanceof Error && cause.message ? cause.message : message;
        throw refusal(`the site gave no complete reply: ${this.#redacted(reason)}`);
      }),
    );
    if (status === 200) return download;
    throw refusal(
      `the site answered ${status}: ${(status === 302 && redirectMeans) || meaningOf(status)}`,
    );
  }
}

type RequestOptions = { form?: URLSearchParams; redirectMeans?: string };

function meaningOf(status: number): string {
  if (status === 404) return 'it is not open yet, or does not exist';
  if (status === 403) {
    return `it may dislike the User-Agent, so set AOC_CONTACT to a way of reaching you. Or ${STALE_TOKEN}`;
  }
  if (status >= 500) return `it may be down, or AOC_SESSION may be malformed`;
  return status < 403 ? STALE_TOKEN : 'try again later';
}
