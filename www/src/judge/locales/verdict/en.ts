import type { Graded, WordedFinding } from "#judge";

/** The core words a verdict in English already. */
export const en = {
  headline: ({ english }: Graded) => english,
  finding: ({ english }: WordedFinding) => english,
};
