// What takes the space in knight-moves.js.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundlerFor } from "../../www/build/bundle.js";
import { heading, row, verdict } from "./report.js";

const [LIMIT, AIM] = [95_000, 85_000];

/** A source file belongs to the first part that it matches. */
const PARTS = [
  ["wasm, deflated and in base64", /^wasm:/],
  ["styles", /\.css$/],
  ["Chinese", /locales\/zh/],
  ["English", /locales\//],
  ["lit-html", /node_modules\//],
  ["bindings", /^bindings:|src\/engine\//],
  ["telling the algorithms", /src\/algorithms\//],
  ["state", /src\/state\//],
  ["picture", /src\/picture\//],
  ["panels and input", /src\/views\//],
  ["element", /./],
];

const weight = (text) => gzipSync(text).length;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** A part weighs what the gzipped bundle loses without it, before the bundle is squeezed. */
export async function reportWeight() {
  const bundle = await bundlerFor("element");
  const { outputFiles, metafile } = await bundle({
    entryPoints: ["www/src/index.ts"],
    write: false,
  });
  const script = outputFiles[0].text;
  // The metafile lists the sources in the order that they follow the bundle's opening.
  let end = script.indexOf("{") + 1;
  const sources = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const pieces = sources.map(([file, { bytesInOutput }]) => {
    end += bytesInOutput;
    const [part] = PARTS.find(([, pattern]) => pattern.test(file));
    return { part, text: script.slice(end - bytesInOutput, end) };
  });
  const without = (name) =>
    weight(pieces.flatMap(({ part, text }) => (part === name ? [] : text)).join(""));

  heading("The embed script", "part", "gzipped");
  const parts = PARTS.map(([name]) => [name, without(null) - without(name)]);
  for (const [name, bytes] of parts.sort((one, other) => other[1] - one[1]))
    row(name, kilobytes(bytes));
  const whole = weight(await readFile("dist/knight-moves.js"));
  row("saved by squeezing", kilobytes(weight(script) - whole));
  row(`all (${kilobytes(LIMIT)} at most)`, `${kilobytes(whole)} ${verdict(whole <= LIMIT)}`);
  row(`the aim of ${kilobytes(AIM)}`, verdict(whole <= AIM));
}
