// Markdown tables, as docs/performance.md has them.

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const verdict = (isMet) => (isMet ? "met" : "**missed**");

export function heading(title, ...columns) {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map((_, place) => (place ? "--:" : "---")));
}
