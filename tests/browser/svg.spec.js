// The saved SVG, through a renderer that is no browser.

import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { sampled } from "../support/thorough.js";
import { expect, test } from "./support/fixtures.js";
import { bytesOf, save, share } from "./support/share.js";

/** What SVG 1.1 lacks, and LibreOffice or Inkscape gets wrong. */
const NEWER = /paint-order|rgba?\(|color\(| href=|currentColor|var\(/;

const LINKS = [
  "from=b2&to=g7&blocked=d4+e5&costs=c1-c8=5&step=9",
  "size=300&blocked=cv1-dz200&step=end",
  "algorithm=bidirectional+dfs&step=end&theme=dark",
];

for (const link of sampled(LINKS, 2)) {
  test(`resvg draws what the PNG shows: ${link}`, async ({ open, page }) => {
    await share(open, link);
    const svg = String(await bytesOf(await save(page, "SVG of this step")));
    const png = PNG.sync.read(await bytesOf(await save(page, "PNG of this step")));
    expect(svg).not.toMatch(NEWER);
    const image = new Resvg(svg, { fitTo: { mode: "width", value: png.width } }).render();
    const { pixels } = image;
    expect(image.height).toBe(png.height);
    let differing = 0;
    for (let at = 0; at < pixels.length; at += 4)
      differing += Math.abs(pixels[at] - png.data[at]) > 32;
    // Fonts differ, and so do the edges of lines.
    expect(differing / (pixels.length / 4)).toBeLessThan(0.05);
  });
}
