// The chart, its legend, and a challenge's progress.

/**
 * The least of 1, 2, 4, 6 and 8 times a power of ten that is no less.
 * @param {number} value
 */
function roundedUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= value) || 10);
}

/** @param {Frame} frame */
function paintChart({ chart, ticksRun, tick }) {
  const pen = clearedCanvas("chart");
  const { clientWidth: width, clientHeight: height } = pen.canvas;
  const most = roundedUp(Math.max(...chart.lines.map((line) => Math.max(line.now, ...line.samples))) || 1);
  const ticks = Math.max(ticksRun, 10);
  const ink = getComputedStyle(pen.canvas).color;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: ink, lineWidth: 2, lineJoin: "round", textAlign: "right" });
  const labels = [0, most / 2, most].filter((value) => most < 1 || Number.isInteger(value));
  const left = Math.max(...labels.map((value) => pen.measureText(NUMBERS.format(value)).width)) + 6;
  const xOf = (/** @type {number} */ at) => left + (width - left - 3) * at / ticks;
  const yOf = (/** @type {number} */ value) => 6 + (height - 24) * (1 - value / most);
  for (const value of labels) {
    pen.fillText(NUMBERS.format(value), left - 6, yOf(value) + 4);
    pen.globalAlpha = 0.25;
    pen.fillRect(left, Math.round(yOf(value)), width, 1);
    pen.globalAlpha = 1;
  }
  const first = BigInt(tick) - BigInt(ticksRun);
  pen.fillText(`tick ${NUMBERS.format(first + BigInt(ticks))}`, width, height - 3);
  pen.textAlign = "left";
  pen.fillText(NUMBERS.format(first), left, height - 3);
  for (const { colour, samples, now } of chart.lines) {
    pen.strokeStyle = colour;
    pen.beginPath();
    samples.forEach((value, i) => pen.lineTo(xOf(i * chart.interval), yOf(value)));
    pen.lineTo(xOf(ticksRun), yOf(now));
    pen.stroke();
    pen.strokeRect(xOf(ticksRun) - 1, yOf(now) - 1, 2, 2);
  }
}

/** @param {Chart} chart */
function showLegend({ title, lines }) {
  setText("measure", title);
  byId("legend").replaceChildren(...lines.map(({ name, colour, now }) => {
    const swatch = make("i");
    swatch.style.background = colour;
    return make("li", swatch, name, make("b", NUMBERS.format(now)));
  }));
}

/** @param {Attempt | null} attempt */
function showAttempt(attempt) {
  byId("attempt").hidden = !attempt;
  if (!attempt) return;
  setText("count", `Score: ${attempt.count}`);
  setText("aim", attempt.aim);
  if (!attempt.table) return;
  document.body.classList.add("bench");
  const rows = attempt.table.rows.map((row) => make("tr", ...[...row].map((digit) => make("td", digit))));
  rows[attempt.row].className = "now";
  byId("rows").replaceChildren(make("tr", ...attempt.table.headings.map((name) => make("th", name))), ...rows);
}
