// Paints the playfield from the newest frame.

const THING_NUMBERS = 7;
const MOST_STAMP_PIXELS = 1 << 24;
const LEAST_ZOOM_FOR_GRID = 12;

/**
 * The middle of the chosen robug, on its way.
 * @param {Frame} frame
 * @param {number} lag
 */
function placeOfChosen({ chosen, field }, lag) {
  if (!chosen || !chosen.at) return null;
  const [x, y] = chosen.at;
  const things = new Int32Array(field.things);
  for (let i = 0; i < things.length; i += THING_NUMBERS) {
    const [right, down] = [things[i + 4] - x, things[i + 5] - y];
    if (things[i + 1] === x && things[i + 2] === y && Math.max(Math.abs(right), Math.abs(down)) === 1)
      return { x: x + 0.5 + right * lag, y: y + 0.5 + down * lag };
  }
  return { x: x + 0.5, y: y + 0.5 };
}

class FieldPainter {
  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    /** @type {Layer[][]} */
    this.figures = [];
    /** @type {HTMLCanvasElement[]} */
    this.stamps = [];
    this.stampSide = 0;
    this.stampPixels = 0;
    this.pixels = document.createElement("canvas");
  }

  /**
   * Every frame must be taken, whether or not it is painted.
   * @param {Field} field
   */
  take(field) {
    if (field.figuresKnown === 0) this.stamps = [];
    this.figures = this.figures.slice(0, field.figuresKnown).concat(field.figures);
    if (field.pixels.byteLength === 0) return;
    const image = new ImageData(new Uint8ClampedArray(field.pixels), field.across);
    penOf(Object.assign(this.pixels, { width: image.width, height: image.height })).putImageData(image, 0, 0);
  }

  /**
   * @param {Field} field
   * @param {Run} run
   * @param {number} lag how much of the last tick's moves is still to be shown
   * @param {{x: number, y: number} | null} chosen
   */
  paint(field, run, lag, chosen) {
    const pen = clearedCanvas("field");
    const scale = this.camera.zoom * devicePixelRatio;
    const left = Math.round(pen.canvas.width / 2 - this.camera.x * scale);
    const top = Math.round(pen.canvas.height / 2 - this.camera.y * scale);
    const things = new Int32Array(field.things);
    pen.translate(left, top);
    this.paintGround(pen, field, run, scale);
    this.paintThings(pen, things.subarray(0, field.underPixels * THING_NUMBERS), scale, 0);
    const block = field.block * scale;
    pen.imageSmoothingEnabled = block < 2;
    pen.drawImage(this.pixels, field.left * scale, field.top * scale, this.pixels.width * block, this.pixels.height * block);
    pen.imageSmoothingEnabled = true;
    this.paintThings(pen, things.subarray(field.underPixels * THING_NUMBERS), scale, lag);
    for (const flag of field.flags) this.paintFlag(pen, flag, scale);
    if (!chosen) return;
    Object.assign(pen, { strokeStyle: field.ring, lineWidth: Math.max(2 * devicePixelRatio, scale / 24) });
    pen.beginPath();
    pen.arc(chosen.x * scale, chosen.y * scale, Math.max(9 * devicePixelRatio, 0.72 * scale), 0, 2 * Math.PI);
    pen.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Field} field
   * @param {Run} run
   * @param {number} scale
   */
  paintGround(pen, field, { width, height, wraps }, scale) {
    const rim = Math.max(2, Math.min(this.camera.zoom / 4, 6)) * devicePixelRatio / (wraps ? 2 : 1);
    Object.assign(pen, { fillStyle: field.ground, strokeStyle: field.rim, lineWidth: rim, lineJoin: "round" });
    pen.fillRect(0, 0, width * scale, height * scale);
    pen.setLineDash(wraps ? [4 * rim, 2 * rim] : []);
    pen.strokeRect(-rim / 2, -rim / 2, width * scale + rim, height * scale + rim);
    pen.setLineDash([]);
    if (this.camera.zoom < LEAST_ZOOM_FOR_GRID || field.block > 1) return;
    pen.fillStyle = field.grid;
    for (let x = 0; x < this.pixels.width; ++x) pen.fillRect(Math.round((field.left + x) * scale), 0, 1, height * scale);
    for (let y = 0; y < this.pixels.height; ++y) pen.fillRect(0, Math.round((field.top + y) * scale), width * scale, 1);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Int32Array} things
   * @param {number} scale
   * @param {number} lag
   */
  paintThings(pen, things, scale, lag) {
    // Stamps come in a few sizes, so that zooming seldom draws them anew.
    const side = Math.ceil(Math.SQRT2 ** Math.ceil(2 * Math.log2(scale)));
    if (side !== this.stampSide || this.stampPixels > MOST_STAMP_PIXELS)
      Object.assign(this, { stamps: [], stampSide: side, stampPixels: 0 });
    const origin = pen.getTransform();
    for (let i = 0; i < things.length; i += THING_NUMBERS) {
      const figure = things[i];
      if (!this.stamps[figure]) {
        this.stamps[figure] = stampOf(this.figures[figure], side);
        this.stampPixels += side * side;
      }
      const x = things[i + 1] + (things[i + 4] - things[i + 1]) * lag;
      const y = things[i + 2] + (things[i + 5] - things[i + 2]) * lag;
      const angle = (things[i + 3] + (things[i + 6] - things[i + 3]) * lag) * Math.PI / 2;
      // Whole pixels leave no seams between walls.
      const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
      const [width, height] = [Math.round((x + 1) * scale) - left, Math.round((y + 1) * scale) - top];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      pen.setTransform(cos, sin, -sin, cos, origin.e + left + width / 2, origin.f + top + height / 2);
      pen.drawImage(this.stamps[figure], -width / 2, -height / 2, width, height);
    }
    pen.setTransform(origin);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Field["flags"][0]} flag
   * @param {number} scale
   */
  paintFlag(pen, { x, y, cloth, colour }, scale) {
    const size = Math.max(0.72 * scale, Math.min(2 * scale, 12 * devicePixelRatio));
    pen.save();
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, scale / 14) });
    pen.beginPath();
    pen.arc((x + 0.5) * scale, (y + 0.5) * scale, 0.47 * scale, 0, 2 * Math.PI);
    pen.stroke();
    pen.transform(size, 0, 0, size, (x + 0.12) * scale, (y + 0.88) * scale - 1.75 * size);
    Object.assign(pen, { fillStyle: colour, strokeStyle: getComputedStyle(pen.canvas).color, lineWidth: 0.08 });
    pen.fill(new Path2D(cloth));
    pen.stroke(new Path2D(`${cloth}M0 0V1.75`));
    pen.restore();
  }
}
