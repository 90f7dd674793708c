/** Starts an engine. Call it ahead of time, or to use a bundle of your own. */
export function load(options?: LoadOptions): Promise<Annotator>;

/** Annotates one abstract with the annotator loaded last, loading the pretrained one if there is none. */
export function annotate(document: string | Document, options?: Options): Promise<Annotation>;

/** Stops every annotator and frees its memory. */
export function dispose(): void;

/** Returns the function that turns a record's offset into an index of the JavaScript string `text`. */
export function utf16Offsets(text: string): (codePoint: number) => number;

export interface LoadOptions {
  /** A bundle's address or bytes, or in Node its path. It may be gzipped. The default is the pretrained bundle. */
  bundle?: string | URL | Blob | ArrayBuffer | ArrayBufferView;
}

export interface Annotator {
  readonly info: ModelInfo;
  /** Text that cannot be annotated gives a record with `error`, and does not reject. */
  annotate(document: string | Document, options?: Options): Promise<Annotation>;
  dispose(): void;
}

export interface Document {
  /** The default is "1". */
  id?: string;
  text?: string;
  /** Another name for `text`. */
  abstract?: string;
  /** Taken as already split, when there is no text. */
  sentences?: string[];
  /** Copied to the record. */
  metadata?: Record<string, string>;
}

export interface Options {
  ignore_headings?: boolean;
  /** The text's BCP 47 tag, if you know it. */
  language?: string;
  /** One of `info.fields`, in place of the guess. */
  field?: string;
  /** Sentences count from 0. */
  corrections?: { sentence: number; zone: string }[];
  requirements?: { zones?: string[]; word_limit?: number; character_limit?: number };
}

/** Test `error` to tell the two apart. */
export type Annotation = Annotated | Failed;

export interface Failed {
  id: string;
  error: Problem;
  metadata?: Record<string, string>;
}

/** Fields that come from an optional section of the bundle are absent without it. */
export interface Annotated {
  id: string;
  model: string;
  text: string;
  sentences: Sentence[];
  boilerplate_share?: number;
  template?: string;
  structure?: Structure;
  checklist?: Check[];
  warnings: Problem[];
  metadata?: Record<string, string>;
  error?: undefined;
}

/** Offsets count code points, not UTF-16 units: see `utf16Offsets`. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
  text: string;
}

export interface Sentence extends Span {
  words: number;
  heading?: string;
  /** Absent in a language that the bundle does not know. */
  zone?: string;
  decided_by?: "model" | "heading" | "rule" | "author";
  /** The runner-up, for a doubtful sentence only. */
  second_zone?: string;
  probabilities?: Record<string, number>;
  boilerplate?: Span[];
  template?: string;
}

export interface Structure {
  words: number;
  characters: number;
  field?: string;
  field_guessed?: boolean;
  zones: { zone: string; words: number; share: number; presence: "found" | "unsure" | "not_found"; norm_share?: number }[];
  notes: { code: string; zone?: string; message: string }[];
}

export interface Check {
  rule: "zone" | "word_limit" | "character_limit";
  status: "met" | "unsure" | "unmet";
  zone?: string;
  count?: number;
  limit?: number;
}

/** Match on `code`. The message is for people, and may be reworded. */
export interface Problem {
  code: string;
  message: string;
}

export interface ModelInfo {
  id: string;
  name: string;
  format_version: number;
  languages: string[];
  zones: { name: string; description?: string; aside?: boolean; formulae: string[] }[];
  /** False when the zones were induced, and have only numbers. */
  named_zones: boolean;
  fields: string[];
  sections: string[];
}
