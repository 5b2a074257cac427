// Pans and zooms a view by mouse, touch and keys.

class Camera {
  /**
   * @param {HTMLElement} view
   * @param {number} mostZoom
   * @param {() => void} onChange
   * @param {(x: number, y: number) => void} onTap
   */
  constructor(view, mostZoom, onChange, onTap) {
    this.view = view;
    this.mostZoom = mostZoom;
    this.onChange = onChange;
    this.area = { x: 0, y: 0, width: 1, height: 1 };
    /** The place in the middle of the view. */
    this.x = 0;
    this.y = 0;
    /** Pixels to a unit of the area. */
    this.zoom = 1;
    this.isFitted = true;
    /** Whether its owner keeps it on something. A drag ends that. */
    this.isFollowing = false;
    new ResizeObserver(() => this.isFitted ? this.fit() : onChange()).observe(/** @type {Element} */ (view.parentElement));
    this.followPointers(onTap);
    view.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 33 : 1);
      this.move(event, event, Math.exp(-pixels / (event.ctrlKey ? 100 : 400)));
    }, { passive: false });
    view.addEventListener("keydown", (event) => this.followKey(event));
  }

  get fittingZoom() {
    const { width, height } = this.view.getBoundingClientRect();
    return Math.max(1e-3, Math.min((width - 16) / this.area.width, (height - 16) / this.area.height, this.mostZoom / 2));
  }

  fit(area = this.area) {
    this.area = area;
    this.x = area.x + area.width / 2;
    this.y = area.y + area.height / 2;
    this.zoom = this.fittingZoom;
    this.isFitted = true;
    this.isFollowing = false;
    this.onChange();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} leastZoom
   */
  closeIn(x, y, leastZoom) {
    Object.assign(this, { x, y, zoom: Math.max(this.zoom, leastZoom), isFitted: false });
    this.onChange();
  }

  /**
   * The place under a point of the window.
   * @param {{x: number, y: number}} point
   */
  placeAt(point) {
    const box = this.view.getBoundingClientRect();
    return {
      x: this.x + (point.x - box.x - box.width / 2) / this.zoom,
      y: this.y + (point.y - box.y - box.height / 2) / this.zoom,
    };
  }

  /**
   * Zooms, and brings what was under one point of the window under another.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const held = this.placeAt(from);
    this.zoom = Math.max(this.fittingZoom / 2, Math.min(this.zoom * factor, this.mostZoom));
    const under = this.placeAt(to);
    const { x, y, width, height } = this.area;
    this.x = Math.max(x, Math.min(this.x + held.x - under.x, x + width));
    this.y = Math.max(y, Math.min(this.y + held.y - under.y, y + height));
    this.isFitted = false;
    this.isFollowing = this.isFollowing && factor !== 1;
    this.onChange();
  }

  /** @param {(x: number, y: number) => void} onTap */
  followPointers(onTap) {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let isTap = false;
    const grip = () => {
      const [a, second] = [...pointers.values()];
      const b = second || a;
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
    };
    this.view.addEventListener("pointerdown", (event) => {
      if (event.button === 2) return;
      this.view.setPointerCapture(event.pointerId);
      isTap = pointers.set(event.pointerId, event).size === 1;
    });
    this.view.addEventListener("pointermove", (event) => {
      if (!pointers.has(event.pointerId)) return;
      const from = grip();
      isTap = isTap && Math.hypot(event.x - from.x, event.y - from.y) < 6;
      if (isTap) return;
      pointers.set(event.pointerId, event);
      const to = grip();
      this.move(from, to, to.span / from.span);
    });
    this.view.addEventListener("pointerup", (event) => {
      const { x, y } = this.placeAt(event);
      if (pointers.delete(event.pointerId) && isTap) onTap(x, y);
    });
    this.view.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  }

  /** @param {KeyboardEvent} event */
  followKey(event) {
    /** @type {Record<string, number[]>} */
    const moves = {
      ArrowLeft: [60, 0, 1], ArrowRight: [-60, 0, 1], ArrowUp: [0, 60, 1], ArrowDown: [0, -60, 1],
      "+": [0, 0, 1.4], "=": [0, 0, 1.4], "-": [0, 0, 1 / 1.4],
    };
    if (!moves[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [right, down, factor] = moves[event.key];
    const box = this.view.getBoundingClientRect();
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.move(middle, { x: middle.x + right, y: middle.y + down }, factor);
  }
}
