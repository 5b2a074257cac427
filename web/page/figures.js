// Paints the figures of playfields/render/figures.h. Sprites are drawn as paths, since an image of an SVG arrives a
// frame late, and evolution brings new colours in every frame.

const FIGURE_SIDE = 64;

/**
 * As Dyes has it: a key's red stands for the body and its green for the accent.
 * @param {string} key
 * @param {SpriteLayer} dyes
 */
function dyed(key, { body, accent }) {
  const [red, green, grey] = [1, 3, 5].map((at) => parseInt(key.slice(at, at + 2), 16));
  const channel = (/** @type {number} */ shift) =>
    grey + (Math.max(red - grey, 0) * (body >> shift & 255) + Math.max(green - grey, 0) * (accent >> shift & 255)) / 255;
  return `rgb(${[16, 8, 0].map(channel)})`;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} of
 */
function outlineOf(tag, of) {
  const path = new Path2D(tag === "path" ? of.d : "");
  if (tag === "rect") path.roundRect(+of.x, +of.y, +of.width, +of.height, +of.rx || 0);
  else if (tag !== "path") path.ellipse(+of.cx, +of.cy, +(of.rx || of.r), +(of.ry || of.r), 0, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} element
 * @param {SpriteLayer} layer
 * @param {Record<string, string>} inherited
 */
function paintElement(pen, element, layer, inherited) {
  const style = { ...inherited };
  for (const { name, value } of element.attributes) style[name] = value;
  pen.save();
  const transform = element.hasAttribute("transform") && /** @type {SVGGElement} */ (element).transform.baseVal.consolidate();
  if (transform) {
    const { a, b, c, d, e, f } = transform.matrix;
    pen.transform(a, b, c, d, e, f);
  }
  for (const child of element.children) paintElement(pen, child, layer, style);
  if (element.children.length === 0) {
    const outline = outlineOf(element.tagName, style);
    if (style.fill !== "none") {
      pen.globalAlpha = layer.opacity * +(style["fill-opacity"] || 1);
      pen.fillStyle = dyed(style.fill, layer);
      pen.fill(outline);
    }
    if (style.stroke !== "none") {
      Object.assign(pen, { lineCap: style["stroke-linecap"] || "butt", lineJoin: style["stroke-linejoin"] || "miter" });
      pen.globalAlpha = layer.opacity * +(style["stroke-opacity"] || 1);
      pen.lineWidth = +(style["stroke-width"] || 1);
      pen.strokeStyle = dyed(style.stroke, layer);
      pen.stroke(outline);
    }
  }
  pen.restore();
}

/**
 * @param {Layer[]} layers
 * @param {number} side in pixels
 */
function stampOf(layers, side) {
  const stamp = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = penOf(stamp);
  for (const layer of layers) {
    pen.setTransform(side / FIGURE_SIDE, 0, 0, side / FIGURE_SIDE, 0, 0);
    if ("sprite" in layer) {
      pen.translate(FIGURE_SIDE / 2, FIGURE_SIDE / 2);
      pen.rotate(layer.angle * Math.PI / 180);
      pen.scale(layer.width, 1);
      pen.translate(-FIGURE_SIDE / 2, -FIGURE_SIDE / 2);
      paintElement(pen, byId(`sprites-${layer.sprite}`), layer, { fill: "#000000", stroke: "none" });
    } else {
      Object.assign(pen, { fillStyle: layer.colour, strokeStyle: layer.colour, lineWidth: layer.pen, lineCap: "square" });
      if (layer.pen) pen.stroke(new Path2D(layer.path));
      else pen.fill(new Path2D(layer.path));
    }
  }
  return stamp;
}
