// What the service writes into the answer file, and the file's own shapes.

/** `written` is a move's text, with `{take}` and `{pile}` for its numbers. */
type Item =
  | { kind: "number" }
  | { kind: "take"; piles: number; written: string }
  | { kind: "piles"; before: string; words: string };

/** `none` is the word for an empty answer, where that may be the right one. A choice is its text and its words. */
type FileBlank = { label: string; none?: string } & (
  | { kind: "text" }
  | { kind: "choices"; many: boolean; choices: [string, string][] }
  | { kind: "items"; many: boolean; item: Item }
);

interface FilePupil {
  name: string;
  /** The variant. */
  pupil: number;
  name_check: number[];
  texts: (string | number)[][];
}

interface AnswerFile {
  pupils: FilePupil[];
  code: string;
  questions: { heading: string; points: number; picture?: string; blanks: FileBlank[] }[];
  words: Record<string, string>;
}

type Say = (id: string, values?: Record<string, unknown>) => string;

/** Boxes on the screen, with what they hold as it is kept and as an answer. */
interface Control<Typed> {
  view: HTMLElement;
  typed(): Typed;
  text(): string;
}

interface TypedBlank {
  isNone: boolean;
  boxes: string[][];
}
