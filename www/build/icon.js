// The page's icon, from the knight that the board draws.

import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

/** @returns {Promise<string>} */
export async function iconSvg() {
  const { code } = await transform(await readFile("www/src/picture/art.ts", "utf8"), {
    loader: "ts",
  });
  const { KNIGHT } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke="#fff" stroke-linecap="round" stroke-linejoin="round"><path d="${KNIGHT.body}" fill="#1c2230" stroke-width="8" paint-order="stroke"/><path d="${KNIGHT.details}" fill="none" stroke-width="5"/></svg>\n`;
}
