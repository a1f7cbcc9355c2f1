// The only code that uses the network. The token goes no further than this.
import { createHash } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { Failure, refusal } from '../failure.ts';
import { lazily } from '../lazy.ts';
import type { Context } from '../workspace/context.ts';
import type { AocDay } from '../workspace/dates.ts';
import { HOW_TO_GET_A_TOKEN, LOOPBACK, readSettings, type Settings } from './settings.ts';
import { throttled } from './throttle.ts';

const TIMEOUT_MS = 30_000;
const PROXY_REFUSAL = 407;

export const STALE_TOKEN = `AOC_SESSION is probably out of date: ${HOW_TO_GET_A_TOKEN}`;
export const LOGGED_OUT = `the site shows a logged-out page, so ${STALE_TOKEN}`;

export interface Download {
  body: Buffer;
  headers: Pick<Headers, 'get' | 'has'>;
}

/** The site may have acted on the request. */
export class LostReply extends Failure {}

export class SiteClient {
  readonly context: Context;
  readonly #settings: Settings;

  /** Throws if there is no usable token. */
  constructor(context: Context) {
    this.#settings = readSettings(context);
    this.context = context;
  }

  /** A salted hash of the token, which tells one from another and does not reveal it. */
  fingerprint(salt: string): string {
    return createHash('sha256')
      .update(`${salt} ${this.#settings.token}`)
      .digest('hex')
      .slice(0, 16);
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
    const { origin, token, userAgent } = this.#settings;
    const { Agent, EnvHttpProxyAgent, fetch } = lazily<typeof import('undici')>('undici')();
    // Over HTTP/1.1 the headers tell whether a reply is whole. download.ts relies on that.
    const dispatcher = new (mayUseProxy(origin) ? EnvHttpProxyAgent : Agent)({ allowH2: false });
    const send = async (): Promise<Download & { status: number }> => {
      const response = await fetch(origin + path, {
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
    };
    const { status, ...download } = await throttled(this.context, origin, () => {
      beforeSending?.();
      const delivery = watchDelivery();
      return send()
        .catch((error: Error) => {
          const { message, code = '' } = rootCause(error);
          const cause = this.#redacted(message || code);
          if (!delivery.mayHaveArrived)
            throw refusal(`the site could not be reached: ${cause || 'a proxy has refused'}`);
          throw new LostReply({
            kind: 'refused',
            message: `the site gave no complete reply: ${cause}`,
          });
        })
        .finally(delivery.stop);
    }).finally(() => dispatcher.destroy());
    if (status === 200) return download;
    const message = `the site answered ${status}: ${(status === 302 && redirectMeans) || meaningOf(status)}`;
    throw status >= 500 ? new LostReply({ kind: 'refused', message }) : refusal(message);
  }
}

type RequestOptions = {
  form?: URLSearchParams;
  redirectMeans?: string;
  beforeSending?: () => void;
};

/** A request cannot have reached the site if it was never written, or if a proxy has turned it down. */
function watchDelivery(): { mayHaveArrived: boolean; stop: () => void } {
  const onWrite = (event: unknown): void => {
    // CONNECT only asks a proxy for a tunnel.
    delivery.mayHaveArrived ||=
      (event as { request: { method: string } }).request.method !== 'CONNECT';
  };
  const onReply = (event: unknown): void => {
    delivery.mayHaveArrived &&=
      (event as { response: { statusCode: number } }).response.statusCode !== PROXY_REFUSAL;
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
  const proxy = process.env.http_proxy ?? process.env.HTTP_PROXY ?? '';
  return (
    origin.startsWith('https:') || (URL.canParse(proxy) && LOOPBACK.test(new URL(proxy).hostname))
  );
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
  return status < 403 ? STALE_TOKEN : 'try again later';
}
