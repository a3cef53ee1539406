import { Look } from "#core";
import { clamp } from "../engine/clamp.js";

/** Each is the custom property `--knight-moves-NAME`, which the styles shorten to `--NAME`. */
export const COLOURS = [
  "background",
  "text",
  "muted",
  "light-square",
  "dark-square",
  "blocked",
  "start",
  "start-visited",
  "target",
  "target-visited",
  "path",
  "third-line",
  "fourth-line",
] as const;

type Rgb = readonly number[];

/** From the start outwards. Lightness falls all the way, so it reads without colour too. */
const HEAT: Rgb[] = [
  [255, 241, 178],
  [150, 214, 176],
  [66, 160, 202],
  [46, 88, 168],
  [40, 28, 98],
];
const RAMP_LENGTH = 64;
/** Heavy ground and its hatching go this far towards the colour of a wall. */
const SHADE_PER_COST = 0.035;
const HATCH_SHADE = 0.22;
/**
 * A square goes this far towards the colour of a disc by the time it has been entered so often. The
 * scale is the same on every board, so that they can be compared.
 */
const MOST_WEAR = 0.95;
export const MOST_TIMES = 1000;
/** How much of the checker stays under that, where it would be taken for more wear. */
const WORN_CHECKER = 0.3;

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((level, channel) => level + ((to[channel] ?? 0) - level) * share);
const hex = (level: number): string =>
  clamp(Math.round(level), 0, 255).toString(16).padStart(2, "0");
/** As `#rrggbb`, which every program that reads SVG takes the same way. */
const css = (colour: Rgb): string => `#${colour.map(hex).join("")}`;

function heat(share: number): Rgb {
  const place = share * (HEAT.length - 1);
  const below = HEAT[Math.floor(place)] ?? [];
  return mix(below, HEAT[Math.ceil(place)] ?? below, place % 1);
}

/** Black or white, whichever reads better on `colour`. */
function inkFor([red = 0, green = 0, blue = 0]: Rgb): string {
  const light = (level: number): number => (level / 255) ** 2.2;
  return 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) > 0.18
    ? "#000"
    : "#fff";
}

export const HEAT_GRADIENT = `linear-gradient(90deg,${HEAT.map(css).join()})`;

/** The theme's colours, in the forms that drawing needs. */
export class Palette {
  readonly colours: Record<(typeof COLOURS)[number], string>;
  /** Two shades for each look, light squares' first, then the ramp of distances. */
  readonly fills: string[];
  /** What to write in on each of the fills. */
  readonly inks: string[];
  readonly isDark: boolean;
  readonly #pixels: Uint32Array;
  readonly #levels: Rgb[];

  /** `computed` has each of `COLOURS` as `color(srgb r g b)`. */
  constructor(computed: string[]) {
    const levels = computed.map((colour) =>
      (colour.match(/-?[\d.]+(e-\d+)?/g) ?? []).slice(0, 3).map((level) => Number(level) * 255),
    );
    const rgb = (name: (typeof COLOURS)[number]): Rgb => levels[COLOURS.indexOf(name)] ?? [];
    this.colours = Object.fromEntries(
      COLOURS.map((name) => [name, css(rgb(name))]),
    ) as Palette["colours"];

    this.isDark = inkFor(rgb("background")) === "#fff";
    const [light, dark] = [rgb("light-square"), rgb("dark-square")];
    const solid = (colour: Rgb): Rgb[] => [colour, colour];
    // A wash is as much lighter on a light square as the square itself, so the checker shows.
    const lift = ((light[1] ?? 0) - (dark[1] ?? 0)) * 0.75;
    const wash = (colour: Rgb): Rgb[] => [colour.map((level) => level + lift), colour];
    const shades: Record<Look, Rgb[]> = {
      [Look.Empty]: [light, dark],
      [Look.Blocked]: solid(rgb("blocked")),
      [Look.Frontier]: solid(rgb("start")),
      [Look.Visited]: wash(rgb("start-visited")),
      [Look.TargetFrontier]: solid(rgb("target")),
      [Look.TargetVisited]: wash(rgb("target-visited")),
      [Look.OnPath]: solid(rgb("path")),
      [Look.Distance]: Array.from({ length: RAMP_LENGTH }, (_, step) =>
        heat(step / (RAMP_LENGTH - 1)),
      ),
    };
    const all = Object.values(shades).flat();
    this.#levels = all;
    this.fills = all.map(css);
    this.inks = all.map(inkFor);
    const bytes = Uint8ClampedArray.from(
      all.flatMap(([red = 0, green = 0, blue = 0]) => [red, green, blue, 255]),
    );
    this.#pixels = new Uint32Array(bytes.buffer);
  }

  /** The fills as the core paints them, with no colour for the `hidden` looks. */
  pixelsWithout(hidden: Look[]): Uint32Array {
    return this.#pixels.map((colour, place) => (hidden.includes(place >> 1) ? 0 : colour));
  }

  /** One of the fills on a square of this cost, perhaps worn by being entered so many times. */
  ground(place: number, cost = 0, times = 0): { fill: string; hatch: string; ink: string } {
    const [plain = [], wall = [], disc = []] = [place, 2 * Look.Blocked, 2 * Look.Frontier].map(
      (each) => this.#levels[each],
    );
    const even = times ? mix(this.#levels[2 * Look.Visited] ?? [], plain, WORN_CHECKER) : plain;
    const worn = mix(even, disc, MOST_WEAR * clamp(Math.log(times) / Math.log(MOST_TIMES), 0, 1));
    // On the heat map a colour stands for a number, and must stay as it is.
    const share = place < 2 * Look.Distance ? cost * SHADE_PER_COST : 0;
    const fill = mix(worn, wall, share);
    return {
      fill: css(fill),
      hatch: css(mix(worn, wall, share + HATCH_SHADE)),
      ink: times ? inkFor(fill) : this.colours.text,
    };
  }

  /** The place in `fills` for a distance. */
  static rampPlace(depth: number, farthest: number): number {
    return 2 * Look.Distance + Math.round((depth / (farthest || 1)) * (RAMP_LENGTH - 1));
  }
}
