// A sentence marks its bold parts with *stars*.

/** The star of A* is part of its name. */
const STAR = /(?<!\bA)\*/;

/** Plain and bold parts in turn, beginning with a plain one. */
export const partsOf = (sentence: string): string[] => sentence.split(STAR);

export const unstarred = (sentence: string): string => partsOf(sentence).join("");
