import type { OptionError } from "../../engine/types.js";
import { grouped } from "../number.js";

export const en = {
  /** The core words its errors in English already. */
  error: (error: OptionError) => error.message,
  /** An error as a reader meets it, with no option syntax. */
  refusal({ code, option, cause, limit }: OptionError): string {
    if (code === "compare-limit") return "At most four can be compared.";
    if (code === "needs-target") return "That needs a target. Give the board one first.";
    if (code === "item-limit" && option === "blocked")
      return `The board can hold ${grouped(Number(limit))} separate walls, and no more.`;
    if (code === "item-limit" && option === "costs")
      return `The board can hold ${grouped(Number(limit))} separate patches of costs, and no more.`;
    return `${cause.replace(/^[a-z]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
  },
};

/** What is said of a bad option. */
export type FaultText = typeof en;
