import { readFileSync } from "node:fs";

/** The code blocks under a heading of the embedding manual. */
export function recipes(heading) {
  const sections = readFileSync("docs/embedding.md", "utf8").split(/^## /m);
  const section = sections.find((each) => each.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w*\n(.*?)\n```/gs)].map(([, code]) => code);
}
