// Paints pictures as SVG, with real text. It keeps to SVG 1.1, which drawing programs import.

import { FONT, type Ink, type Part, type Picture, type Point, type Shape } from "./shape.js";

/** A picture, and where its top left corner goes. */
export interface Placed {
  at: Point;
  picture: Picture;
}

type Attributes = Record<string, string | number | undefined>;

const ANCHORS = { left: undefined, center: "middle", right: "end" };

const short = (length: number): number => Math.round(length * 100) / 100;
const listed = (lengths: readonly number[]): string => lengths.map(short).join(" ");

/** XML cannot hold most control characters at all, even escaped. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Noncharacter_Code_Point}]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ""
      : ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

const inkOf = ({ fill, stroke, width = 1 }: Ink): Attributes => ({
  fill,
  stroke,
  "stroke-width": stroke && width,
});

/** `title` is what a screen reader says for it. */
export function svgOfAll(placed: Placed[], [width, height]: Point, title?: string): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    version: "1.1",
    width,
    height,
    viewBox: listed([0, 0, width, height]),
    role: "img",
    fill: "none",
    "font-family": FONT,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const heading = title ? tag("title", {}, escaped(title)) : "";
  return tag("svg", root, `${heading}\n${placed.map(group).join("\n")}\n`);
}

function group({ at, picture: { clip, shapes } }: Placed): string {
  // Pictures in one page share their ids, so equal ids must mean equal clips.
  const id = `clip-${clip.map(short).join("-")}-${at.map(short).join("-")}`;
  const [x, y, width, height] = clip;
  const runs: Shape[][] = [];
  for (const shape of shapes.filter(({ parts }) => parts.length > 0)) {
    const run = runs.at(-1);
    if (run?.[0]?.isClipped === shape.isClipped) run.push(shape);
    else runs.push([shape]);
  }
  const content = runs.map((run) =>
    tag(
      "g",
      { "clip-path": run[0]?.isClipped ? `url(#${id})` : undefined },
      run.map(shapeOf).join("\n"),
    ),
  );
  if (shapes.some(({ isClipped }) => isClipped))
    content.unshift(tag("clipPath", { id }, tag("rect", { x, y, width, height })));
  return tag("g", { transform: `translate(${listed(at)})` }, content.join("\n"));
}

/** As on a canvas, each part is faded by itself. */
function shapeOf({ parts, opacity }: Shape): string {
  const drawn = parts.map(partOf).join("");
  return opacity < 1
    ? tag("g", { "fill-opacity": opacity, "stroke-opacity": opacity }, drawn)
    : drawn;
}

function partOf(part: Part): string {
  const ink = inkOf(part);
  switch (part.kind) {
    case "box": {
      const [x, y, width, height] = part.box;
      // Smoothed edges would show seams between the squares.
      const edges = part.stroke || part.radius ? undefined : "crispEdges";
      return tag("rect", {
        x,
        y,
        width,
        height,
        rx: part.radius,
        "shape-rendering": edges,
        ...ink,
      });
    }
    case "disc": {
      const { at, radius, half } = part;
      if (!half) return tag("circle", { cx: at[0], cy: at[1], r: radius, ...ink });
      const arc = listed([radius, radius, 0, 0, Number(half === "right"), 0, 2 * radius]);
      return tag("path", { d: `M${listed([at[0], at[1] - radius])}a${arc}`, ...ink });
    }
    case "line":
      return tag(part.isClosed ? "polygon" : "polyline", {
        points: listed(part.points.flat()),
        "stroke-dasharray": part.dashes && listed(part.dashes),
        ...ink,
      });
    case "text": {
      const font = { "font-size": part.size, "font-weight": part.weight };
      const place = { x: part.at[0], y: part.at[1], "text-anchor": ANCHORS[part.align] };
      const words = (paint: Attributes): string =>
        tag("text", { ...place, ...font, ...paint }, escaped(part.text));
      // A stroke lies over its fill, so a halo is a second text underneath.
      const halo = part.stroke ? words({ ...ink, fill: part.stroke }) : "";
      return halo + words({ fill: part.fill });
    }
    case "art":
      return artOf(part);
    case "pixels":
      return imageOf(part);
  }
}

function artOf(part: Part & { kind: "art" }): string {
  const { art, at, size } = part;
  const { fill, stroke } = inkOf(part);
  const corner = listed([at[0] - size / 2, at[1] - size / 2]);
  const paths = [
    tag("path", { d: art.body, stroke, "stroke-width": 8 }),
    tag("path", { d: art.body, fill }),
    art.details && tag("path", { d: art.details, stroke, "stroke-width": 4.5 }),
  ];
  return tag("g", { transform: `translate(${corner}) scale(${short(size)}e-2)` }, paths.join(""));
}

function imageOf({ box: [x, y, width, height], image }: Part & { kind: "pixels" }): string {
  return tag("image", {
    x,
    y,
    width,
    height,
    preserveAspectRatio: "none",
    // Drawing programs take the first to mean "do not blur", and browsers the second.
    "image-rendering": "optimizeSpeed",
    style: "image-rendering:pixelated",
    "xlink:href": image.toDataURL(),
  });
}
