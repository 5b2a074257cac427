// Joins the controls, the address and the views to the worker.

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, Infinity];
/** Pixels to a cell: below the first, robugs are specks; at the last, a chosen one is followed. */
const ZOOMS = { specks: 6, legible: 11, close: 26 };
const FASTEST_FOLLOWED = 60;
const FILES_OWN_SEED = "-1";

const worker = new Worker(URL.createObjectURL(new Blob([byId("worker").textContent || ""], { type: "text/javascript" })));
const slider = /** @type {HTMLInputElement} */ (byId("speed"));
const shown = {
  /** @type {Run | null} */ run: null,
  /** @type {Frame | null} */ frame: null,
  seed: FILES_OWN_SEED,
  /** For a handout, unless the address says what to show. */
  dealt: FILES_OWN_SEED,
  startsRunning: false,
  isRunning: false,
  tickTime: 0,
  isPaintDue: false,
  isFrameNew: false,
};
/** @type {Camera} */
const camera = new Camera(byId("field"), 96, look, choose);
const fieldPainter = new FieldPainter(camera);
const circuitPanel = new CircuitPanel();

/**
 * @template {keyof Orders} Name
 * @param {Name} name
 * @param {Parameters<Orders[Name]>[0]} detail
 */
function order(name, detail) {
  worker.postMessage([name, detail]);
}

/** Nine digits can be read out, and no spreadsheet rounds them. */
function freshSeed() {
  return String(1e8 + crypto.getRandomValues(new Uint32Array(1))[0] % 9e8);
}

/**
 * @param {number} x
 * @param {number} y
 */
function choose(x, y) {
  order("choose", { x, y, reach: Math.max(1.2, 20 / camera.zoom) });
}

function look() {
  byId("fit").hidden = camera.isFitted;
  // A margin hides that frames trail behind a drag.
  const across = 0.6 * camera.view.clientWidth / camera.zoom + 2;
  const down = 0.6 * camera.view.clientHeight / camera.zoom + 2;
  order("look", {
    left: camera.x - across, top: camera.y - down, right: camera.x + across, bottom: camera.y + down,
    scale: camera.zoom * devicePixelRatio, isDark: document.documentElement.classList.contains("dark"),
  });
  paintSoon();
}

function paintSoon() {
  if (!shown.isPaintDue) requestAnimationFrame(paint);
  shown.isPaintDue = true;
}

function paint() {
  shown.isPaintDue = false;
  const { frame, run } = shown;
  if (!frame || !run) return;
  const glide = Math.min(250, 1000 / SPEEDS[slider.valueAsNumber]);
  const lag = glide < 30 ? 0 : Math.max(0, 1 - (performance.now() - shown.tickTime) / glide);
  const place = placeOfChosen(frame, lag);
  const canFollow = !frame.isRunning || SPEEDS[slider.valueAsNumber] <= FASTEST_FOLLOWED;
  if (place && camera.isFollowing && canFollow && (place.x !== camera.x || place.y !== camera.y))
    camera.closeIn(place.x, place.y, 0);
  fieldPainter.paint(frame.field, run, lag, place);
  if (lag > 0) paintSoon();
  if (!shown.isFrameNew) return;
  shown.isFrameNew = false;
  paintChart(frame);
  order("acknowledge", null);
}

/** @param {Run} run */
function showRun(run) {
  if (!shown.run) camera.fit({ x: 0, y: 0, width: run.width, height: run.height });
  shown.run = run;
  setText("title", run.name || "Untitled");
  byId("handout").hidden = !(run.isHandout && run.isReseeded);
  // A handout waits, so that its run is watched from the start.
  if (shown.startsRunning && !run.isHandout) setRunning(true);
}

/** @param {Frame} frame */
function showFirstFrame({ attempt, population }) {
  if (attempt) setSpeed(attempt.table ? 0 : 3);
  byId("reseed").hidden = attempt !== null; // its grade is for its own seeds
  if (attempt) byId("save").title = "Save the challenge and this circuit, as a .pf file for Robugs";
  byId("scores").hidden = attempt !== null && population <= 1;
  // On a small screen, a part of a busy world says more than the whole.
  const inSight = population * (camera.zoom / ZOOMS.legible) ** 2;
  if (camera.view.clientWidth < 600 && camera.zoom > 1 && camera.zoom < ZOOMS.specks && inSight > 12)
    camera.closeIn(camera.x, camera.y, ZOOMS.legible);
}

/** @param {Frame} frame */
function showFrame(frame) {
  if (!shown.frame) showFirstFrame(frame);
  const place = frame.isChoiceNew && placeOfChosen(frame, 0);
  if (frame.isChoiceNew) camera.isFollowing = Boolean(place);
  if (place) camera.closeIn(place.x, place.y, ZOOMS.close);
  if (!shown.frame || shown.frame.tick !== frame.tick) shown.tickTime = performance.now();
  Object.assign(shown, { frame, isFrameNew: true, isRunning: frame.isRunning });
  document.body.classList.toggle("running", frame.isRunning);
  setText("tick", NUMBERS.format(BigInt(frame.tick)));
  setText("population", NUMBERS.format(frame.population));
  setText("seed", frame.seed);
  setText("digest", frame.digest);
  const outcome = frame.attempt ? frame.attempt.outcome : frame.verdict;
  setText("outcome", frame.isSeeking ? "Running to the moment in the link…" : outcome);
  const seed = shown.run && shown.run.isReseeded ? `&seed=${frame.seed}` : "";
  byId("link").setAttribute("href", `#ticks=${frame.ticksRun}${seed}`);
  showLegend(frame.chart);
  showAttempt(frame.attempt);
  circuitPanel.show(frame.chosen);
  fieldPainter.take(frame.field);
  paintSoon();
}

/** @param {string} text */
function showFailure(text) {
  setText("message", text);
  document.body.className = "failed";
  worker.terminate();
}

/** @param {ArrayBuffer} file */
function download(file) {
  const words = (byId("title").textContent || "").slice(0, 80).toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) || ["world"];
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: `${words.join("-")}.pf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {boolean} isRunning */
function setRunning(isRunning) {
  shown.isRunning = isRunning;
  order("setRunning", isRunning);
}

/** @param {number} notch */
function setSpeed(notch) {
  const speed = SPEEDS[notch];
  slider.valueAsNumber = notch;
  setText("pace", speed === Infinity ? "Flat out" : `${NUMBERS.format(speed)} ${speed === 1 ? "tick" : "ticks"}/s`);
  order("setSpeed", speed);
}

/** @param {boolean} isDark */
function setDark(isDark) {
  document.documentElement.classList.toggle("dark", isDark);
  look();
}

/**
 * @param {boolean} startsRunning
 * @param {number | null} ticks
 */
function start(startsRunning, ticks = null) {
  shown.startsRunning = startsRunning;
  setText("digest", "");
  if (!shown.frame) setText("outcome", "Starting…");
  order("start", { seed: shown.seed, dealt: shown.dealt, ticks });
}

/**
 * The browser keeps a handout's seed with it, through a reload or a phone's putting the tab to sleep.
 * @param {string} address
 */
function setAddress(address) {
  history.replaceState({ dealt: shown.seed === FILES_OWN_SEED ? shown.dealt : shown.seed }, "", address);
}

/**
 * @param {string} seed
 * @param {boolean} startsRunning
 */
function startOver(seed, startsRunning) {
  shown.seed = seed;
  setAddress(location.href.split("#")[0]);
  start(startsRunning);
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const complaints = /** @type {string[]} */ ([]);
  const whole = (/** @type {string} */ key, /** @type {number} */ bits) => {
    const text = asked.get(key);
    if (text === null || (/^\d+$/.test(text) && BigInt(text) < BigInt(2 ** bits))) return text;
    complaints.push(`In the link, “${key}” must be a whole number from 0 to ${BigInt(2 ** bits) - BigInt(1)}.`);
    return null;
  };
  const ticks = whole("ticks", 53);
  shown.seed = whole("seed", 63) || FILES_OWN_SEED;
  shown.dealt = ticks !== null ? FILES_OWN_SEED : history.state ? history.state.dealt : freshSeed();
  setAddress(location.href);
  setText("message", complaints.join(" "));
  start(ticks === null && !matchMedia("(prefers-reduced-motion)").matches, ticks === null ? null : Number(ticks));
}

worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
  if (data.started) showRun(data.started);
  if (data.frame) showFrame(data.frame);
  if (data.file) download(data.file);
  if (data.failure) showFailure(data.failure);
};
worker.onerror = () => showFailure("This world cannot run here: the browser would not start its script.");

byId("run").onclick = () => {
  if (shown.frame && shown.frame.hasJustEnded) startOver(shown.seed, true);
  else setRunning(!shown.isRunning);
};
byId("step").onclick = () => order("step", null);
byId("reset").onclick = () => startOver(shown.seed, false);
byId("reseed").onclick = () => startOver(freshSeed(), shown.isRunning);
byId("save").onclick = () => order("save", null);
byId("fit").onclick = () => camera.fit();
byId("close").onclick = () => {
  order("choose", { x: 0, y: 0, reach: 0 });
  camera.fit();
};
byId("theme").onclick = () => setDark(!document.documentElement.classList.contains("dark"));
byId("link").onclick = (event) => {
  event.preventDefault();
  setAddress(/** @type {HTMLAnchorElement} */ (byId("link")).href);
};
slider.oninput = () => setSpeed(slider.valueAsNumber);
// A clicked button gives up the focus, or Space would press Reset again where it was meant to pause.
document.onclick = ({ detail }) => {
  if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
};
document.onkeydown = (event) => {
  if (event.key !== " " || event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  byId("run").click();
};
onhashchange = followAddress;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.onchange = () => setDark(darkScheme.matches);

order("open", { module: byId("module").textContent || "", world: byId("world").textContent || "" });
followAddress();
setSpeed(slider.valueAsNumber);
setDark(darkScheme.matches);
