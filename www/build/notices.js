// The licences of the code that the build bundles, read from the packages themselves.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version?: string, licence: string, text: string }} Notice */

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const TARGET = "wasm32-unknown-unknown";
/** A crate's user may choose among these, and we choose the shortest. */
const CHOICE = /MIT OR Apache-2\.0|Apache-2\.0 OR MIT/;

const COPYRIGHT = /^ *Copyright (?:\(c\)|©)?[\d, -]*(.+?)\.?(?: All rights.*)?$/gm;

/** @param {string} line */
const cargo = (line) =>
  execFileSync("cargo", line.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * @param {{ name: string, version: string, license: string }} manifest
 * @param {string} folder
 * @returns {Notice}
 */
function noticeOf({ name, version, license }, folder) {
  const isPassedOver = (/** @type {string} */ file) => CHOICE.test(license) && /apache/i.test(file);
  const files = readdirSync(folder).filter((it) => /^licen[cs]e/i.test(it) && !isPassedOver(it));
  if (files.length === 0) throw new Error(`${name} has no licence file in ${folder}`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  const licence = license.replace(CHOICE, "MIT").replace("(MIT)", "MIT");
  return { name, version, licence, text: texts.join("\n\n").replaceAll("\r", "") };
}

/** @returns {Notice[]} the crates that the wasm modules link, and the standard library */
export function crateNotices() {
  const features = "--quiet --no-default-features --features editor,grid-wasm,judge-wasm,engine";
  const linked = cargo(`tree ${features} --target ${TARGET} -e normal,no-proc-macro --prefix none`);
  /** @type {{ packages: (Parameters<typeof noticeOf>[0] & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo(`metadata ${features} --filter-platform ${TARGET} --format-version 1`),
  );
  const lines = linked.split("\n").map((line) => line.trim().split(" ", 2).join(" "));
  const crates = packages
    .filter(({ name, version, source }) => source && lines.includes(`${name} v${version}`))
    .map((crate) => noticeOf(crate, dirname(crate.manifest_path)));
  const mit = readFileSync("LICENSE-MIT", "utf8").trim();
  const text = mit.replace(/^Copyright .*/m, "Copyright (c) The Rust Project Contributors");
  return [{ name: "Rust's standard library", licence: "MIT", text }, ...crates];
}

/**
 * @param {string[]} inputs the files in a bundle
 * @returns {Notice[]} the npm packages among them
 */
export function packageNotices(inputs) {
  const folders = inputs.flatMap(
    (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) =>
    noticeOf(JSON.parse(readFileSync(`${folder}/package.json`, "utf8")), folder),
  );
}

/**
 * The comment that opens a built file: each licence, with those who hold a copyright under it.
 *
 * @param {Notice[]} notices
 */
export function banner(notices) {
  const licences = [...new Set(notices.map(({ licence }) => licence))].map((licence) => {
    const texts = notices.filter((it) => it.licence === licence).map(({ text }) => text);
    const lines = texts.join("\n").matchAll(COPYRIGHT);
    const holders = [...lines].map(([, holder]) => holder?.replace(/ *<.*>/, ""));
    return `${licence} (c) ${[...new Set(holders)].join(", ")}`;
  });
  const others = ` Includes code under ${licences.join("; ")}. See ${NOTICES_FILE} in the package.`;
  return `/*! Knight Moves: MIT OR Apache-2.0.${notices.length > 0 ? others : ""} */`
    .normalize("NFD")
    .replace(/[^ -~]/g, "");
}

/**
 * Every licence in full, once for all the packages that share its text.
 *
 * @param {Notice[]} notices
 */
export function noticesText(notices) {
  const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const names = notices
      .filter((notice) => notice.text === text)
      .map(({ name, version, licence }) =>
        [name, version, `(${licence})`].filter(Boolean).join(" "),
      );
    return `${"=".repeat(80)}\n${[...new Set(names)].join("\n")}\n\n${text}\n`;
  });
  return ["The built files of Knight Moves include code from these packages.\n", ...sections].join(
    "\n",
  );
}
