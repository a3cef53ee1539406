export const kilobytes = (bytes: number): string =>
  `${(Math.ceil(bytes / 100) / 10).toLocaleString("en")} kB`;
