import { NAMES, rowOf } from "../../state/options.js";
import { type Link, writeLink } from "../link.js";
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

/** One height where that will do; else one for each side of the width where the layout changes. */
function keepingRoom({ narrow, wide }: Room, write: (height: string) => string): string {
  if (!wide) return write(`height:${narrow}px`);
  const height = `height:clamp(${wide.height}px,(${wide.from}px - 100cqw)*999,${narrow}px)`;
  return `<div style="container-type:inline-size">\n${write(height)}\n</div>`;
}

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
  const tag = (height: string): string =>
    `<knight-moves${attributes.join("")} style="display:block;${height}">${children.join("")}</knight-moves>`;
  return `<script src="knight-moves.js" defer></script>\n${keepingRoom(room, tag)}`;
}

export function iframeFor(figure: Link, room: Room): string {
  const source = quoted(addressOf({ ...figure, embed: "" }));
  const size = `width="720" height="${room.wide?.height ?? room.narrow}"`;
  return keepingRoom(
    room,
    (height) =>
      `<iframe src=${source} title="Knight Moves" ${size} loading="lazy" style="width:100%;${height};border:0"></iframe>`,
  );
}
