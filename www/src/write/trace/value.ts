// A Python value, as values.py sends it.

/** An array is a tuple. `text` is what only Python can spell, such as a float. */
export type Value = null | boolean | number | string | Value[] | { text: string } | Holder;

export type Kind = "list" | "set" | "dict";

interface Holder {
  kind: Kind | "object";
  /** An object's class. */
  name?: string;
  keys?: Value[];
  /** Where it `isCut`, a list's last item is still its last. */
  items: Value[];
  isCut?: true;
}

const MOST_PARTS = 4;
const BRACKETS = { tuple: "()", list: "[]", set: "{}", dict: "{}", object: "()" };

export function holderOf(value: Value | undefined): Holder | undefined {
  return typeof value === "object" && value && "kind" in value ? value : undefined;
}

export function partsOf(value: Value | undefined): Value[] | undefined {
  return Array.isArray(value) ? value : holderOf(value)?.items;
}

/** `NaN` for what is no number. */
export function numberOf(value: Value | undefined): number {
  if (typeof value === "number") return value;
  const text = typeof value === "object" && value && "text" in value ? value.text : "none";
  return Number(text.replace("inf", "Infinity"));
}

/** Like `repr`, but short, and with no quotes around the names of squares. */
export function brief(value: Value, isSquare: (text: string) => boolean = () => false): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return isSquare(value) ? value : `'${value.slice(0, 60)}'`;
  if ("text" in value) return value.text;
  const { kind, name, keys, items, isCut } = Array.isArray(value)
    ? { ...({} as Holder), kind: "tuple" as const, items: value }
    : value;
  const part = (place: number): string => {
    const key = kind === "dict" ? `${brief(keys?.[place] ?? null, isSquare)}: ` : "";
    return key + brief(items[place] ?? null, isSquare);
  };
  const isLong = isCut || items.length > MOST_PARTS + Number(kind !== "list");
  const first = items.slice(0, isLong ? MOST_PARTS : undefined).map((_, place) => part(place));
  // Of a long path, the square that it has got to matters most.
  const ends = (): string[] => [part(0), "…", part(items.length - 1)];
  const parts = !isLong ? first : kind === "list" || kind === "tuple" ? ends() : [...first, "…"];
  const [left, right] = BRACKETS[kind];
  return `${name ?? ""}${left}${parts.join(", ")}${right}`;
}
