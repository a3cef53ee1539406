import { IS_THOROUGH } from "../../support/thorough.js";

/** How long a soak is. */
export const ACTIONS = Number(process.env.SOAK_ACTIONS ?? (IS_THOROUGH ? 5000 : 120));

/** Gives whole numbers below a bound: the same ones on each run, unless SOAK_SEED is another. */
export function seeded() {
  let seed = Number(process.env.SOAK_SEED ?? 439);
  return (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
}

export const KEYS = [
  "Space",
  "PageDown",
  "PageUp",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "Enter",
  "Home",
  "End",
  "Tab",
  "Escape",
];
