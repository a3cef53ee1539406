const format = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** With commas between thousands, as both languages write them. */
export const grouped = (count: number | bigint): string => format.format(count);
