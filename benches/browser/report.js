// Markdown tables.

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const verdict = (isMet) => (isMet ? "met" : "**missed**");

/** Two cells: a count of frames, and its share of an idle page's against a target. */
export const share = (count, idle, target) => [
  count,
  `${Math.round((100 * count) / idle)}% ${verdict(count >= target * idle)}`,
];

export function heading(title, ...columns) {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map((_, place) => (place ? "--:" : "---")));
}
