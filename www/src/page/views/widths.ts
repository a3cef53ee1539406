// What the header has room for. The page is drawn again when one of these changes.

/** All of it in one row, and Undo. */
export const ROOMY = matchMedia("(min-width: 600px)");
/** The figure has its panels beside the board. */
export const SIDED = matchMedia("(min-width: 732px)");
/** The numbers that a search takes. */
export const BROAD = matchMedia("(min-width: 800px)");
/** Examples, Board and Share too. */
export const WIDE = matchMedia("(min-width: 980px)");
