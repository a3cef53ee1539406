import { NAMES } from "../../state/options.js";
import { type Link, writeLink } from "../link.js";

const escaped = (value: string): string =>
  value.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** Addresses come from where this page is served: there is no other home to point at. */
export const addressOf = (link: Link): string =>
  `${location.href.split("#")[0]}#${writeLink(link)}`;

/** A figure in an article has no lesson around it, and plays unless it shows one step. */
const asFigure = (link: Link): Link => ({
  ...link,
  example: undefined,
  present: undefined,
  tab: undefined,
  autoplay: link.step === undefined && link.view === undefined ? "" : undefined,
});

export function tagFor(link: Link, isOffline: boolean): string {
  const figure = asFigure(link);
  const attributes = [...NAMES, "lang" as const].flatMap((name) => {
    const value = figure[name];
    return value === undefined ? [] : value === "" ? ` ${name}` : ` ${name}="${escaped(value)}"`;
  });
  const script = isOffline ? "knight-moves.js" : new URL("knight-moves.js", location.href).href;
  return `<script src="${escaped(script)}" defer></script>\n<knight-moves${attributes.join("")}></knight-moves>`;
}

export function iframeFor(link: Link): string {
  const source = escaped(addressOf({ ...asFigure(link), embed: "" }));
  return `<iframe src="${source}" title="Knight Moves" width="720" height="560" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
}
