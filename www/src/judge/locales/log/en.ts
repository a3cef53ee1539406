import type { Reviewed } from "#judge";

/** The core words a log's report in English already. */
export const en = {
  findings: (log: Reviewed) => log.findings,
  notes: (log: Reviewed) => log.notes,
};
