/** Set by `cargo xtask test --thorough`. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);

/** The items that fall to one of `count` takers when dealt in turn. A thorough run gives all. */
export const dealt = (items, taker, count = 2) =>
  items.filter((_, place) => IS_THOROUGH || place % count === taker % count);

/** The first `count` of several cases of one kind. A thorough run gives all. */
export const sampled = (items, count = 1) => (IS_THOROUGH ? items : items.slice(0, count));
