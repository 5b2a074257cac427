// Small helpers for the document.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves an unchanged text alone, so that it can be selected.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {...(Node | string)} content
 */
function make(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * An empty canvas with a pixel for each of the screen's.
 * @param {string} id
 */
function clearedCanvas(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = penOf(canvas);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  return pen;
}
