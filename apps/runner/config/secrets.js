/** Laid over the environment of every program that the tool starts, so that none gets the cookie or the key. */
export const WITHOUT_SECRETS = { AOC_SESSION: undefined, INPUTS_KEY: undefined };
