// The shapes that cross the boundary with Rust, other than those of the public interface.

export type Rgb = [number, number, number];

/** A setting's name with its text, or with one array of rewards per arm. Blank text unsets it. */
export type Pair = [string, string | number[][]];

export interface Grid {
  head: string[];
  rows: { colour: Rgb | null; cells: string[] }[];
}

export interface Choice {
  value: string;
  label: string;
  colour: Rgb | null;
}

export interface Slider {
  stops: string[];
  at: number;
  label: string;
  mark: [number, string] | null;
}

/** `Facts` in `src/facts/mod.rs`. */
export interface Facts {
  round: number;
  horizon: number;
  settings: [string, string][];
  values: [string, string][];
  tables: [string, Grid][];
  choices: [string, Choice[]][];
  sliders: [string, Slider][];
}

/** `Look` in `src/wasm/canvas.rs`. */
export interface Look {
  width: number;
  height: number;
  ratio: number;
  ink: Rgb;
  paper: Rgb;
  font: string;
  lit: string;
  progress: number;
  titled: boolean;
}

export interface Hit {
  tip: string;
  action: string;
  drags: boolean;
}

export interface Marking {
  right: boolean;
  feedback: string;
  solution: string;
}

/** What the core throws. */
export interface Problem extends Error {
  setting?: string | null;
}
