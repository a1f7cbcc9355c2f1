// The key, which is an identity of age's. No message may quote it, and the library's errors would.
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { refusal, usageFailure } from '../failure.ts';
import type { Changes } from '../setup/changes.ts';
import { isIgnored } from '../tools/git.ts';
import type { Context } from '../workspace/context.ts';
import { readSetting, settingsFile, storedSetting } from '../workspace/settings.ts';
import { decodeText } from '../workspace/text.ts';

export interface Key {
  encrypt(content: Uint8Array): Promise<Uint8Array>;
  /** Undefined if it was sealed with another key. Throws if it is damaged. */
  decrypt(sealed: Uint8Array): Promise<Uint8Array | undefined>;
}

const KEY_NAME = 'INPUTS_KEY';
const HOW_TO_SET = `copy the line with ${KEY_NAME} into .env, from the computer that sealed the inputs`;
/** How the library's error begins for a file that was sealed with another key. */
const OTHER_KEY = 'no identity matched';
const ONLY_FOR_THE_OWNER = 0o600;

export function hasStoredKey(context: Context): boolean {
  return storedSetting(context, KEY_NAME) !== '';
}

export async function readKey(context: Context): Promise<Key> {
  const identity = readSetting(context, KEY_NAME);
  if (!identity) throw usageFailure(`${KEY_NAME} is not set: ${HOW_TO_SET}`);
  if (hasStoredKey(context) && identity !== storedSetting(context, KEY_NAME)) {
    throw usageFailure(`the environment has another key in ${KEY_NAME} than .env has; unset it`);
  }
  // Node 20 warns that X25519 is experimental, which a player can do nothing about.
  process.removeAllListeners('warning');
  const encrypter = new Encrypter();
  const decrypter = new Decrypter();
  try {
    encrypter.addRecipient(await identityToRecipient(identity));
    decrypter.addIdentity(identity);
  } catch {
    throw usageFailure(`${KEY_NAME} is not a key, or not the whole of one: ${HOW_TO_SET}`);
  }
  return {
    encrypt: (content) => encrypter.encrypt(content),
    decrypt: (sealed) =>
      decrypter.decrypt(sealed).catch((error: Error) => {
        if (error.message.startsWith(OTHER_KEY)) return undefined;
        throw error;
      }),
  };
}

/** Adds a new key to the end of `.env`, and makes sure that it can be read from there. */
export async function makeKey(context: Context, changes: Changes): Promise<void> {
  if (readSetting(context, KEY_NAME) !== '') {
    const advice = 'add it to .env, or unset it to get a new key';
    throw usageFailure(`${KEY_NAME} is only in the environment, where it may be lost; ${advice}`);
  }
  const file = settingsFile(context);
  if ((await isIgnored(context, file)) === false) {
    throw refusal('git does not ignore .env, so a key there would be committed');
  }
  changes.willCreate(file);
  if (!existsSync(file)) writeFileSync(file, '', { mode: ONLY_FOR_THE_OWNER });
  const before = readFileSync(file);
  // Windows PowerShell writes UTF-16, which a line in UTF-8 cannot be added to.
  const text = isUtf8(before) ? before.toString() : decodeText(before);
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const whole = text === '' || text.endsWith(lineEnd) ? text : text + lineEnd;
  const identity = await generateX25519Identity();
  changes.write(file, `${whole}${KEY_NAME}=${identity}${lineEnd}`);
  if (storedSetting(context, KEY_NAME) !== identity) {
    throw refusal('the new key could not be read back from .env');
  }
}
