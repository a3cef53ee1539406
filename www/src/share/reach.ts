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
