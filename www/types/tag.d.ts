// What every framework's tag takes. The build copies this folder beside the other declarations.

import type { OptionProperties } from "./generated/properties.js";
import type { KnightMovesEventMap as Events } from "./src/index.js";

/** In a tag, a number may be written as text. */
type Written<Value> = Value | (Value extends number ? `${number}` : never) | undefined;

export type TagOptions = { [Name in keyof OptionProperties]?: Written<OptionProperties[Name]> };

export type TagHandlers<Prefix extends string> = {
  [Name in keyof Events as `${Prefix}${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

/** The props of any element, with ours in place of those of the same name. */
export type Over<Usual, Ours> = Omit<Usual, keyof Ours> & Ours;
