// What the header has room for. The page is drawn again when one of these changes.

/** The algorithm. */
export const ROOMY = matchMedia("(min-width: 600px)");
/** Examples, Board and Share too. */
export const WIDE = matchMedia("(min-width: 980px)");
