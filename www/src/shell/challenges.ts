// What `write` can name: a search to write and, after a colon, the text to start from.

/** How many programs with a mistake each challenge has. */
const MISTAKES = { bfs: 3, bidirectional: 2, dijkstra: 2, astar: 2, grid: 5 };

export type Challenge = keyof typeof MISTAKES;
export const CHALLENGES = Object.keys(MISTAKES) as Challenge[];

/** `code` is the text that a challenge alone opens. `earlier` is one that was last replaced. */
export type Start = "code" | "outline" | "empty" | "solution" | "earlier" | `mistake-${number}`;

export const mistakesOf = (challenge: Challenge): Start[] =>
  Array.from({ length: MISTAKES[challenge] }, (_, place) => `mistake-${place + 1}` as const);

export const writeOption = (challenge: Challenge, start: Start): string =>
  start === "code" ? challenge : `${challenge}:${start}`;

/** The values that begin as `write` does, or else the challenges alone. */
export function writeOptionsLike(write: string): string[] {
  const challenge = CHALLENGES.find((each) => write.startsWith(`${each}:`));
  if (!challenge) return CHALLENGES;
  const starts: Start[] = ["outline", "empty", ...mistakesOf(challenge), "solution", "earlier"];
  return starts.map((start) => writeOption(challenge, start));
}

/** The two parts of a `write` that has been checked. */
export function partsOf(write: string): { challenge: Challenge; start: Start } {
  const [challenge, start = "code"] = write.split(":") as [Challenge, Start?];
  return { challenge, start };
}
