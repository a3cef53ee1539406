// A figure as text to paste: a tag or an iframe, in HTML or in MDX.

import type { Link } from "../shell/link.js";
import { tidy } from "../state/option-readers.js";
import { NAMES, rowOf } from "../state/options.js";
import { TABS } from "../views/panels/tabs.js";
import type { Room } from "./room.js";
import type { Pasting } from "./sharing.js";

/** Markdown ends a tag at a blank line, and MDX reads braces, so none of them is written as itself. */
const escaped = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/[{}]|\n(?=[ \t]*\n)/g, (sign) => `&#${sign.charCodeAt(0)};`);

const quoted = (value: string): string =>
  `"${escaped(value).replaceAll('"', "&quot;").replaceAll("\n", "&#10;")}"`;

/** React takes a style only as an object, with its names in camel case. */
function styled(style: Record<string, string>, isMdx: boolean): string {
  if (isMdx) return `style={${JSON.stringify(style)}}`;
  const dashed = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();
  const rules = Object.entries(style).map(([name, value]) => `${dashed(name)}:${value}`);
  return `style="${rules.join(";")}"`;
}

/** A tag cannot say which of the code and the tree is open, so it names only that one. */
function panelsOf({ panels, tab }: Link): string | undefined {
  if (panels === undefined)
    return tab === "code" || tab === "tree" ? `${rowOf("panels").usual} ${tab}` : undefined;
  const named = tidy(panels).split(/[\s,]+/);
  const isClosed = (panel: string): boolean => TABS.some((each) => each === panel && each !== tab);
  return tab ? named.filter((panel) => !isClosed(panel)).join(" ") || "none" : panels;
}

/** A figure in an article has no lesson around it, keeps its open panel, and starts as chosen. */
export function asFigure(link: Link, { autoplay, keepsStep }: Pasting): Link {
  return {
    ...Object.fromEntries(NAMES.map((name) => [name, link[name]])),
    attempt: undefined,
    lang: link.lang,
    panels: panelsOf(link),
    step: keepsStep ? link.step : undefined,
    autoplay: autoplay ? "" : undefined,
  };
}

/** Each part says that it is as wide as its column, since a flex column would give it no width. */
const contained = ({ height }: Room, tag: string, isMdx: boolean): string =>
  height.includes("cqw")
    ? `<div ${styled({ containerType: "inline-size", width: "100%" }, isMdx)}>\n${tag}\n</div>`
    : tag;

/** The script is the file that Share saves: this page's own address may be nobody else's. */
export function tagFor(figure: Link, room: Room, listings: string[], isMdx: boolean): string {
  const attributes = NAMES.flatMap((name) => {
    const value = figure[name];
    if (value) return `${name}=${quoted(value)}`;
    if (value === undefined || !rowOf(name).isFlag) return [];
    return isMdx ? `${name}="true"` : name;
  });
  if (figure.lang) attributes.push(`lang=${quoted(figure.lang)}`);
  attributes.push(styled({ display: "block", width: "100%", height: room.height }, isMdx));
  // MDX would read a listing's lines as paragraphs, so there it is a string.
  const children = listings
    .map((listing) => listing.trimEnd())
    .map((listing) => (isMdx ? `{${JSON.stringify(listing)}}` : escaped(listing)))
    .map((listing) => `\n<pre slot="code" hidden>${listing}</pre>\n`);
  const tag = `<knight-moves ${attributes.join(" ")}>${children.join("")}</knight-moves>`;
  // React runs a script that it draws only if that is `async`.
  const script = isMdx ? 'src="/knight-moves.js" async' : 'src="knight-moves.js" defer';
  return `<script ${script}></script>\n${contained(room, tag, isMdx)}`;
}

export function iframeFor(address: string, room: Room, isMdx: boolean): string {
  const style = styled({ width: "100%", height: room.height, border: "0" }, isMdx);
  const size = `width="720" height="${room.usual}" ${style}`;
  const tag = `<iframe src=${quoted(address)} title="Knight Moves" loading="lazy" ${size}></iframe>`;
  return contained(room, tag, isMdx);
}
