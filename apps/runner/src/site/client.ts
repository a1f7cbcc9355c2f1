// The only code that uses the network. The token goes no further than this.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Dispatcher } from 'undici';
import { Failure, refusal } from '../failure.ts';
import { sha256 } from '../hash.ts';
import { lazily } from '../lazy.ts';
import type { Context } from '../workspace/context.ts';
import type { AocDay } from '../workspace/dates.ts';
import { HOW_TO_GET_A_TOKEN, LOOPBACK, readSiteSettings, type SiteSettings } from './settings.ts';
import { throttled } from './throttle.ts';

const TIMEOUT_MS = 30_000;
const PROXY_REFUSAL = 407;

const undici = lazily<typeof import('undici')>('undici');

export const STALE_TOKEN = `AOC_SESSION is probably out of date: ${HOW_TO_GET_A_TOKEN}`;
export const LOGGED_OUT = `the site shows a logged-out page, so ${STALE_TOKEN}`;

export interface Download {
  body: Buffer;
  headers: Pick<Headers, 'get' | 'has'>;
}

interface RequestOptions {
  /** With this, the request is a POST. */
  form?: URLSearchParams;
  /** What to tell the player after a redirect, in place of the usual advice. */
  redirectMeans?: string;
  beforeSending?: () => void;
}

/** No usable reply came, but the site may have acted on the request. */
export class LostReply extends Failure {}

export class SiteClient {
  readonly context: Context;
  readonly #settings: SiteSettings;

  /** Throws if there is no usable token. */
  constructor(context: Context) {
    this.#settings = readSiteSettings(context);
    this.context = context;
  }

  /** A salted hash of the token, which tells one from another and does not reveal it. */
  fingerprint(salt: string): string {
    return sha256(`${salt} ${this.#settings.token}`).slice(0, 16);
  }

  input({ year, day }: AocDay): Promise<Download> {
    return this.#request(`/${year}/day/${day}/input`);
  }

  page({ year, day }: AocDay): Promise<string> {
    return this.#text(`/${year}/day/${day}`);
  }

  /** `beforeSending` runs after any wait for a turn, and may throw to send nothing. */
  answer(
    { year, day }: AocDay,
    level: number,
    answer: string,
    beforeSending: () => void,
  ): Promise<string> {
    const form = new URLSearchParams({ level: String(level), answer });
    return this.#text(`/${year}/day/${day}/answer`, { form, beforeSending });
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

  async #request(path: string, options: RequestOptions = {}): Promise<Download> {
    const { form, redirectMeans, beforeSending } = options;
    const { origin } = this.#settings;
    const dispatcher = createDispatcher(origin);
    const { status, ...download } = await throttled(this.context, origin, () => {
      beforeSending?.();
      return this.#send(dispatcher, path, form);
    }).finally(() => dispatcher.destroy());
    if (status === 200) return download;

    const meaning = status === 302 && redirectMeans ? redirectMeans : meaningOf(status);
    const message = `the site answered ${status}: ${meaning}`;
    throw status >= 500 ? new LostReply({ kind: 'refused', message }) : refusal(message);
  }

  /** Resolves with a whole reply, whatever its status. */
  async #send(
    dispatcher: Dispatcher,
    path: string,
    form: URLSearchParams | undefined,
  ): Promise<Download & { status: number }> {
    const { origin, token, userAgent } = this.#settings;
    const delivery = watchDelivery();
    try {
      const response = await undici().fetch(origin + path, {
        dispatcher,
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
    } catch (error) {
      const { message, code = '' } = rootCause(error as Error);
      const cause = this.#redacted(message || code);
      if (delivery.mayHaveArrived) {
        throw new LostReply({
          kind: 'refused',
          message: `the site gave no complete reply: ${cause}`,
        });
      }
      throw refusal(`the site could not be reached: ${cause || 'a proxy has refused'}`);
    } finally {
      delivery.stop();
    }
  }
}

function createDispatcher(origin: string): Dispatcher {
  const { Agent, EnvHttpProxyAgent } = undici();
  // Over HTTP/1.1 the headers tell whether a reply is whole. download.ts relies on that.
  const options = { allowH2: false };
  return mayUseProxy(origin) ? new EnvHttpProxyAgent(options) : new Agent(options);
}

/** A request cannot have reached the site if it was never written, or if a proxy has turned it down. */
function watchDelivery(): { mayHaveArrived: boolean; stop: () => void } {
  const onWrite = (event: unknown): void => {
    const { request } = event as { request: { method: string } };
    // CONNECT only asks a proxy for a tunnel.
    if (request.method !== 'CONNECT') delivery.mayHaveArrived = true;
  };
  const onReply = (event: unknown): void => {
    const { response } = event as { response: { statusCode: number } };
    if (response.statusCode === PROXY_REFUSAL) delivery.mayHaveArrived = false;
  };
  const stop = (): void => {
    unsubscribe('undici:client:sendHeaders', onWrite);
    unsubscribe('undici:request:headers', onReply);
  };
  const delivery = { mayHaveArrived: false, stop };
  subscribe('undici:client:sendHeaders', onWrite);
  subscribe('undici:request:headers', onReply);
  return delivery;
}

/** Plain http is only for a mock on this machine, and must not carry the token to another. */
function mayUseProxy(origin: string): boolean {
  if (origin.startsWith('https:')) return true;
  const proxy = process.env.http_proxy ?? process.env.HTTP_PROXY ?? '';
  return URL.canParse(proxy) && LOOPBACK.test(new URL(proxy).hostname);
}

function rootCause(error: Error): NodeJS.ErrnoException {
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

function meaningOf(status: number): string {
  if (status === 404) return 'it is not open yet, or does not exist';
  if (status === 403) {
    return `it may dislike the User-Agent, so set AOC_CONTACT to a way of reaching you. Or ${STALE_TOKEN}`;
  }
  if (status >= 500) return `it may be down, or AOC_SESSION may be malformed`;
  // Without a valid cookie, the site redirects or answers 400.
  return status < 403 ? STALE_TOKEN : 'try again later';
}
