// This page's address, and who can open it.

import type { Language } from "../locales/index.js";
import { type Link, writeLink } from "./link.js";
import { SHELL_TEXTS } from "./locales/index.js";

const THIS_COMPUTER = /^(|(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_NUMBER = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\[f[c-e])/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;

/** Who can open an address, where that is not everyone. */
export function limitedReach({
  protocol,
  hostname,
}: Location | URL): "computer" | "network" | undefined {
  if (!protocol.startsWith("http") || THIS_COMPUTER.test(hostname)) return "computer";
  return PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname) ? "network" : undefined;
}

/** A private address will do: a class is on its teacher's network. */
export const canOthersOpen = (): boolean => limitedReach(location) !== "computer";

/** What to tell someone who copies the address, or nothing. */
export function reachWarning(language: Language): string {
  const reach = limitedReach(location);
  return reach ? SHELL_TEXTS[language].reach[reach] : "";
}

/** Addresses come from where this page is served: there is no other home to point at. */
export const addressOf = (link: Link): string =>
  `${location.href.split("#")[0]}#${writeLink(link)}`;
