const format = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** With commas between thousands, as both languages write them. */
export const grouped = (count: number | bigint): string => format.format(count);

/** A count and its English noun: "1 move", "1,200 moves". */
export const some = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The greatest power of ten that is less than `count`, written as "10³⁸". */
export function powerBelow(count: bigint): string {
  const exponent = String(count - 1n).length - 1;
  return `10${[...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}
