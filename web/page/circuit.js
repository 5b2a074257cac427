// The chosen robug's circuit, with its wires lit.

/** About what page.css gives them on a wide screen. */
const ASIDE_WIDTH = 330;
const BARS_HEIGHT = 160;

class CircuitPanel {
  constructor() {
    this.drawing = /** @type {SVGGElement} */ (document.querySelector("#drawing"));
    /** @type {Camera} */
    this.camera = new Camera(byId("board"), 3, () => this.place(), () => this.camera.fit());
  }

  place() {
    const { x, y, zoom, view } = this.camera;
    const { width, height } = view.getBoundingClientRect();
    this.drawing.setAttribute("transform", `translate(${width / 2} ${height / 2})scale(${zoom})translate(${-x} ${-y})`);
  }

  /**
   * Every frame must be shown, since only one brings the drawing.
   * @param {Chosen | null} chosen
   */
  show(chosen) {
    byId("circuit").hidden = !chosen;
    document.body.classList.toggle("choosing", Boolean(chosen));
    if (!chosen) return;
    setText("design", chosen.name || "Circuit");
    setText("design-note", `${chosen.parts} ${chosen.parts === 1 ? "part" : "parts"}${chosen.isGone ? ". It has died." : ""}`);
    byId("design").title = chosen.about;
    if (chosen.svg !== null) {
      this.drawing.innerHTML = chosen.svg; // board_view.cpp has escaped users' text
      this.drawing.removeAttribute("transform"); // text is measured at the size that it has on the screen
      const { x, y, width, height } = this.drawing.getBBox();
      // It gets half of the room, either under the playfield or beside it.
      const across = (innerWidth - ASIDE_WIDTH) / width;
      const down = (innerHeight - BARS_HEIGHT) / height;
      document.body.classList.toggle("tall", Math.min(across / 2, down) > Math.min(across, down / 2));
      const heading = height / 8 + 20;
      this.camera.fit({ x, y: y - heading, width, height: height + heading });
    }
    for (const element of this.drawing.querySelectorAll("[data-signal]")) {
      const level = chosen.levels && (chosen.levels[Number(element.getAttribute("data-signal"))] || "0");
      if (element.getAttribute("data-level") !== level) element.setAttribute("data-level", level);
    }
  }
}
