import { usageFailure } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import { readSetting } from '../workspace/settings.ts';

export const SITE = 'https://adventofcode.com';
export const HOW_TO_GET_A_TOKEN =
  'log in to the site, copy its "session" cookie from your browser\'s developer tools, and write AOC_SESSION=<cookie> into .env in the workspace\'s root';

const ASK_FOR_CONTACT =
  'Add AOC_CONTACT=<your email or a web address> there too. The site wants every request to say who can be reached, so it is sent with each.';

/** A host name that means this machine. */
export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface SiteSettings {
  token: string;
  origin: string;
  userAgent: string;
}

/** From the environment, or else from `.env`. Throws if the token or the address cannot be used. */
export function readSiteSettings(context: Context): SiteSettings {
  const setting = (name: string): string => readSetting(context, name);

  const token = setting('AOC_SESSION').replace(/^session=/, '');
  if (!token) {
    const contact = setting('AOC_CONTACT') ? '' : `.\n${ASK_FOR_CONTACT}`;
    throw usageFailure(`AOC_SESSION is not set: ${HOW_TO_GET_A_TOKEN}${contact}`);
  }
  if (!/^[\w.-]+$/.test(token))
    throw usageFailure(`AOC_SESSION is not a token: ${HOW_TO_GET_A_TOKEN}`);

  const origin = (setting('AOC_URL') || SITE).replace(/\/+$/, '');
  if (!isSafeForToken(origin)) {
    throw usageFailure('AOC_URL must be an https address, or an http one on this machine');
  }
  // A header may hold only printable ASCII.
  const contact = setting('AOC_CONTACT').replace(/[^ -~]/gu, encodeURIComponent);
  const product = `puzzles/${context.version}`;
  return { token, origin, userAgent: contact ? `${product} (${contact})` : product };
}

function isSafeForToken(origin: string): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol, hostname } = new URL(origin);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
}
