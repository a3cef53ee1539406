import { type Link, writeLink } from "../page/link.js";
import { NAMES, rowOf } from "../state/options.js";
import type { Room } from "./room.js";

/** Markdown ends a tag at a blank line, and MDX reads braces, so none of them is written as itself. */
const escaped = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/[{}]|\n(?=[ \t]*\n)/g, (sign) => `&#${sign.charCodeAt(0)};`);

const quoted = (value: string): string =>
  `"${escaped(value).replaceAll('"', "&quot;").replaceAll("\n", "&#10;")}"`;

/** Addresses come from where this page is served: there is no other home to point at. */
export const addressOf = (link: Link): string =>
  `${location.href.split("#")[0]}#${writeLink(link)}`;

/** How a pasted figure begins. */
export interface Opening {
  autoplay: boolean;
  keepsStep: boolean;
}

/** A figure in an article has no lesson around it, and starts where its author chose. */
export const asFigure = (link: Link, { autoplay, keepsStep }: Opening): Link => ({
  ...Object.fromEntries(NAMES.map((name) => [name, link[name]])),
  lang: link.lang,
  step: keepsStep ? link.step : undefined,
  autoplay: autoplay ? "" : undefined,
});

const contained = ({ height }: Room, tag: string): string =>
  height.includes("cqw") ? `<div style="container-type:inline-size">\n${tag}\n</div>` : tag;

/** The script is the file that Share saves: this page's own address may be nobody else's. */
export function tagFor(figure: Link, room: Room, listings: string[]): string {
  const attributes = NAMES.flatMap((name) => {
    const value = figure[name];
    if (value) return ` ${name}=${quoted(value)}`;
    return value === "" && rowOf(name).isFlag ? ` ${name}` : [];
  });
  if (figure.lang) attributes.push(` lang=${quoted(figure.lang)}`);
  const children = listings.map(
    (listing) => `\n<pre slot="code" hidden>${escaped(listing.trimEnd())}</pre>\n`,
  );
  const tag = `<knight-moves${attributes.join("")} style="display:block;height:${room.height}">${children.join("")}</knight-moves>`;
  return `<script src="knight-moves.js" defer></script>\n${contained(room, tag)}`;
}

export function iframeFor(figure: Link, room: Room): string {
  const source = quoted(addressOf({ ...figure, embed: "" }));
  const size = `width="720" height="${room.usual}" style="width:100%;height:${room.height};border:0"`;
  return contained(
    room,
    `<iframe src=${source} title="Knight Moves" loading="lazy" ${size}></iframe>`,
  );
}
