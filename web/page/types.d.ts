// What passes between the page, its worker and the module. web/engine writes the JSON.

interface Sight { left: number; top: number; right: number; bottom: number; scale: number; isDark: boolean }

/** What the page can ask of the worker. A seed of "-1" is the file's own. */
interface Orders {
  open(files: { module: string; world: string }): Promise<void>;
  start(run: { seed: string; dealt: string; ticks: number | null }): void;
  setRunning(isRunning: boolean): void;
  setSpeed(ticksPerSecond: number): void;
  step(nothing: null): void;
  choose(place: { x: number; y: number; reach: number }): void;
  look(sight: Sight): void;
  /** The last frame has been painted. */
  acknowledge(nothing: null): void;
  save(nothing: null): void;
}

interface News { started?: Run; frame?: Frame; file?: ArrayBuffer; failure?: string }

interface Run { name: string; width: number; height: number; wraps: boolean; isHandout: boolean; isReseeded: boolean }

interface Frame {
  tick: string;
  ticksRun: number;
  seed: string;
  population: number;
  verdict: string;
  attempt: Attempt | null;
  chart: Chart;
  chosen: Chosen | null;
  field: Field;
  // The worker adds these.
  isRunning: boolean;
  isSeeking: boolean;
  hasJustEnded: boolean;
  isChoiceNew: boolean;
  digest: string;
}

interface Attempt {
  aim: string;
  count: string;
  outcome: string;
  row: number;
  table: { headings: string[]; rows: string[] } | null;
}

interface Chart {
  title: string;
  /** Ticks between samples. */
  interval: number;
  lines: { name: string; colour: string; now: number; samples: number[] }[];
}

interface Chosen {
  name: string;
  about: string;
  parts: number;
  isGone: boolean;
  at: [number, number] | null;
  /** Null if it is the same as before. */
  svg: string | null;
  /** A digit for each signal. */
  levels: string;
}

interface Field {
  /** The pixels begin at this cell, and each stands for a square block of cells. */
  left: number;
  top: number;
  block: number;
  across: number;
  /** Address and size in the module's memory, from where the worker copies `pixels` and `things`. */
  pixelsAt: [number, number];
  thingsAt: [number, number];
  pixels: ArrayBuffer;
  /** Seven numbers each: a figure; x, y and quarter turns; and the same a tick ago. */
  things: ArrayBuffer;
  /** So many of the things lie under the pixels. */
  underPixels: number;
  /** The new figures follow so many that the page has already. */
  figuresKnown: number;
  figures: Layer[][];
  flags: { x: number; y: number; cloth: string; colour: string }[];
  ground: string;
  grid: string;
  rim: string;
  ring: string;
}

interface ShapeLayer { path: string; colour: string; pen: number }
interface SpriteLayer { sprite: string; body: number; accent: number; angle: number; width: number; opacity: number }
type Layer = ShapeLayer | SpriteLayer;

/** See web/engine/exports.cpp. */
interface Engine {
  memory: WebAssembly.Memory;
  _initialize(): void;
  textAt(): number;
  textSize(): number;
  makeRoomForFile(size: number): number;
  startRun(seed: bigint, dealt: bigint): void;
  runTicks(ticks: number): number;
  hasJustEnded(): number;
  chooseRobug(x: number, y: number, reach: number): void;
  writeFrame(left: number, top: number, right: number, bottom: number, scale: number, isDark: boolean): void;
  writeDigest(): void;
  writeFile(): void;
}

// These are newer than Debian's TypeScript.
declare const DecompressionStream: new (format: string) => TransformStream;
interface Path2D { roundRect(x: number, y: number, width: number, height: number, radius: number): void }
