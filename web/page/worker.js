"use strict";
// Runs the world on a thread of its own, so that the page never waits for a tick.

const TOO_LARGE = "This world is too large for the browser. Open its .pf file in Robugs instead.";
/** Orders wait about so many milliseconds at most, unless one tick takes longer. */
const SLICE = 8;
const LONGEST_REST = 400;

/** @type {Engine} */
let engine;
/** @type {Sight | null} */
let sight = null;
const pace = { isRunning: false, speed: 15, ticksToSeek: 0, owed: 0, lastTime: 0, batch: 1 };
const delivery = { isWanted: true, isStale: true, isChoiceNew: false, began: 0, notBefore: 0 };

/**
 * @param {News} news
 * @param {Transferable[]} transfer
 */
function tell(news, transfer = []) {
  postMessage(news, { transfer });
}

/**
 * A copy.
 * @param {number} at
 * @param {number} size
 */
function bytesAt(at, size) {
  return engine.memory.buffer.slice(at, at + size);
}

function readText(at = engine.textAt(), size = engine.textSize()) {
  return new TextDecoder().decode(bytesAt(at, size));
}

/** @type {Orders} */
const orders = {
  async open({ module, world }) {
    if (typeof DecompressionStream === "undefined") throw new WebAssembly.CompileError();
    const digits = atob(module);
    // Not through a Blob: in a page from disk, WebKit lets no worker read one.
    const packed = new ReadableStream({
      start(stream) {
        stream.enqueue(new Uint8Array(digits.length).map((_, i) => digits.charCodeAt(i)));
        stream.close();
      },
    });
    const code = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const page = {
      fail(/** @type {number} */ at, /** @type {number} */ size) { throw new Error(readText(at, size)); },
      runOutOfMemory() { throw new RangeError(); },
    };
    const badFile = 8; // there is no system behind the C library
    const system = new Proxy({}, { get: () => () => badFile });
    const { instance } = await WebAssembly.instantiate(code, { page, wasi_snapshot_preview1: system });
    engine = /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
    engine._initialize();
    const file = new TextEncoder().encode(world.replace(/&lt;/g, "<").replace(/&amp;/g, "&"));
    const at = engine.makeRoomForFile(file.length);
    new Uint8Array(engine.memory.buffer).set(file, at);
  },
  start({ seed, dealt, ticks }) {
    engine.startRun(BigInt(seed), BigInt(dealt));
    Object.assign(pace, { isRunning: Boolean(ticks), ticksToSeek: ticks || 0, batch: 1 });
    tell({ started: JSON.parse(readText()) });
  },
  setRunning(isRunning) {
    Object.assign(pace, { isRunning, ticksToSeek: 0, owed: 0, lastTime: performance.now() });
  },
  setSpeed(speed) {
    Object.assign(pace, { speed, owed: 0, lastTime: performance.now() });
  },
  step() {
    orders.setRunning(false);
    engine.runTicks(1);
  },
  choose({ x, y, reach }) {
    engine.chooseRobug(x, y, reach);
    delivery.isChoiceNew = true;
  },
  look(newSight) { sight = newSight; },
  acknowledge() {
    // While ticks are waiting, making and painting frames may take only a share of the time.
    const now = performance.now();
    const cost = now - delivery.began;
    const rest = pace.owed >= 1 ? Math.min(4 * cost, Math.max(cost, LONGEST_REST)) : 0;
    Object.assign(delivery, { isWanted: true, notBefore: now + rest });
  },
  save() {
    engine.writeFile();
    const file = bytesAt(engine.textAt(), engine.textSize());
    tell({ file }, [file]);
  },
};

/** Runs the ticks that are due, and returns the milliseconds until more are. */
function runSlice() {
  const began = performance.now();
  const isFlatOut = pace.ticksToSeek > 0 || pace.speed === Infinity;
  // What a slow device cannot keep up with is forgotten.
  pace.owed = isFlatOut ? pace.ticksToSeek || Infinity :
    Math.min(pace.owed + (began - pace.lastTime) * pace.speed / 1000, 1 + pace.speed / 10);
  pace.lastTime = began;
  const ticks = Math.min(Math.floor(pace.owed), pace.batch);
  if (ticks > 0) {
    const done = engine.runTicks(ticks);
    pace.batch = Math.max(1, Math.min(2 * pace.batch, Math.floor(ticks * SLICE / (performance.now() - began + 0.1))));
    pace.owed -= done;
    pace.isRunning = pace.ticksToSeek > 0 ? (pace.ticksToSeek -= done) > 0 : !engine.hasJustEnded();
    delivery.isStale = true;
  }
  return isFlatOut ? 0 : (1 - pace.owed) * 1000 / pace.speed;
}

function sendFrame() {
  const began = performance.now();
  if (!sight || !delivery.isWanted || !delivery.isStale || (pace.isRunning && began < delivery.notBefore)) return;
  engine.writeFrame(sight.left, sight.top, sight.right, sight.bottom, sight.scale, sight.isDark);
  /** @type {Frame} */
  const frame = JSON.parse(readText());
  frame.field.pixels = bytesAt(...frame.field.pixelsAt);
  frame.field.things = bytesAt(...frame.field.thingsAt);
  frame.isRunning = pace.isRunning;
  frame.isChoiceNew = delivery.isChoiceNew;
  frame.hasJustEnded = Boolean(engine.hasJustEnded());
  frame.isSeeking = pace.ticksToSeek > 0;
  if (!pace.isRunning) engine.writeDigest();
  frame.digest = pace.isRunning ? "" : readText();
  tell({ frame }, [frame.field.pixels, frame.field.things]);
  Object.assign(delivery, { isWanted: false, isStale: false, isChoiceNew: false, began });
}

/**
 * The engine cannot go on after an error, since nothing in it has been unwound.
 * @param {() => void | Promise<void>} work
 */
async function guarded(work) {
  try {
    await work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    tell({ failure: error instanceof RangeError ? TOO_LARGE :
      error instanceof WebAssembly.CompileError ? "This browser is too old. Any from 2024 or later will do." :
        `This world cannot run here: ${cause.replace(/\.$/, "")}.` });
    close();
  }
}

// A message to itself lets orders in between two slices, without the least delay that a timer has.
const alarm = { channel: new MessageChannel(), timer: 0, isRinging: false };

function wake() {
  clearTimeout(alarm.timer);
  if (!alarm.isRinging) alarm.channel.port2.postMessage(null);
  alarm.isRinging = true;
}

alarm.channel.port1.onmessage = () => guarded(() => {
  alarm.isRinging = false;
  const wait = pace.isRunning ? runSlice() : 0;
  sendFrame();
  if (pace.isRunning && wait > 0) alarm.timer = setTimeout(wake, wait);
  else if (pace.isRunning) wake();
});

let lastOrder = Promise.resolve();
onmessage = (/** @type {MessageEvent<[keyof Orders, never]>} */ { data: [name, detail] }) => {
  lastOrder = lastOrder.then(() => guarded(async () => {
    await orders[name](detail);
    if (name !== "acknowledge") delivery.isStale = true;
    wake();
  }));
};
