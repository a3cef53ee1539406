import type { Doubted, Unwritable } from "#judge";

/** The core words these in English already. */
export const en = {
  doubt: ({ english }: Doubted) => `${english}.`,
  unwritable: ({ english }: Unwritable) => `${english}.`,
};
