// Paints a picture on a canvas.

import { FONT, type Part, type Picture } from "./shape.js";

type Context = CanvasRenderingContext2D;

/** Paints at the context's present transform, in which a unit is a CSS pixel. */
export function paintCanvas(context: Context, { clip, shapes }: Picture): void {
  let isClipped = false;
  // Setting a font is slow even when it is the same one.
  let font = "";
  context.lineCap = context.lineJoin = "round";
  context.save();
  for (const shape of shapes) {
    if (shape.isClipped !== isClipped) {
      isClipped = shape.isClipped;
      font = "";
      context.restore();
      context.save();
      context.beginPath();
      context.rect(...clip);
      if (isClipped) context.clip();
    }
    const { shift } = shape;
    if (shift) context.translate(...shift);
    context.globalAlpha = shape.opacity;
    for (const part of shape.parts) {
      const wanted = part.kind === "text" ? `${part.weight} ${part.size}px ${FONT}` : font;
      if (wanted !== font) context.font = wanted;
      font = wanted;
      paintPart(context, part);
    }
    if (shift) context.translate(-shift[0], -shift[1]);
  }
  context.restore();
}

function paintPart(context: Context, part: Part): void {
  const { fill, stroke, width = 1 } = part;
  if (fill) context.fillStyle = fill;
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
  }
  if (part.kind === "text") {
    context.textAlign = part.align;
    if (stroke) context.strokeText(part.text, ...part.at);
    context.fillText(part.text, ...part.at);
  } else if (part.kind === "art") paintArt(context, part);
  else if (part.kind === "pixels") paintPixels(context, part);
  else if (part.kind === "box" && !stroke && !part.radius) context.fillRect(...part.box);
  else {
    context.beginPath();
    if (part.kind === "box") context.roundRect(...part.box, part.radius ?? 0);
    else if (part.kind === "disc") {
      const from = part.half ? (part.half === "left" ? 0.5 : 1.5) : 0;
      context.arc(...part.at, part.radius, from * Math.PI, (from + (part.half ? 1 : 2)) * Math.PI);
    } else {
      for (const point of part.points) context.lineTo(...point);
      if (part.isClosed) context.closePath();
      if (part.dashes) context.setLineDash(part.dashes);
    }
    if (fill) context.fill();
    if (stroke) context.stroke();
    if (part.kind === "line" && part.dashes) context.setLineDash([]);
  }
}

function paintArt(context: Context, { art, at, size }: Part & { kind: "art" }): void {
  const body = new Path2D(art.body);
  context.save();
  context.translate(at[0] - size / 2, at[1] - size / 2);
  context.scale(size / 100, size / 100);
  context.lineWidth = 8;
  context.stroke(body);
  context.fill(body);
  context.lineWidth = 4.5;
  context.stroke(new Path2D(art.details));
  context.restore();
}

function paintPixels(context: Context, { box, image }: Part & { kind: "pixels" }): void {
  context.imageSmoothingEnabled = false;
  context.drawImage(image, ...box);
}
