// The parts of the service's replies that the page reads, and the page's own shapes.

/** A string where a number would not be exact. */
type Count = number | string;
type Status = "win" | "loss" | "draw";
type View = import("preact").ComponentChildren;

/** A position as it is typed and kept in the address: piles, m, min, takes, ruleset, memory and convention. */
type Game = Record<string, string>;

interface Address {
  view: string;
  game: Game;
  options: Record<string, string>;
}

interface Move {
  pile?: Count;
  take?: Count;
  to?: Count[];
  memory?: Count[];
}

interface Position {
  piles: Count[];
  ruleset?: string;
  memory?: Count[];
}

interface Problem {
  code: string;
  field?: string;
  message?: string;
  column?: number;
  columns?: string[];
}

interface Explanation {
  summary: string;
  steps: { kind: string; text: string }[];
}

interface Analysis {
  status: Status;
  best_move: Move | null;
  explanation: Explanation;
}

interface Review {
  moves: { move: Move; blunder: boolean; comment: string }[];
  position: Position;
  status: Status;
  game_over: boolean;
  winner: "first" | "second" | null;
}

interface LegalMoves {
  total: Count | null;
  moves: Move[];
}

/** A game so far, with the piles in the order in which they are shown. */
interface Turn {
  review: Review;
  moves: Move[];
  positions: Count[][];
  position: Position;
  /** Only when a person is to move. */
  legal?: LegalMoves;
}

interface Formula {
  proved: boolean;
  losing: string | null;
  claim: { verdict: string; counterexample: { piles: Count[]; status: Status } | null } | null;
  explanation: Explanation;
}

interface GalleryGame {
  title: string;
  rules: string;
  game: Game;
}

interface Homework {
  pupils: { name: string; variant: number; link: string; questions: { question: string; ask: string[] }[] }[];
  code: string;
  warnings: string[];
}

/** As /v1/homework reads it, with numbers as they were typed. */
type Question = Record<string, unknown>;

interface Pupil {
  name?: string;
  variant: number;
  id?: string;
  email?: string;
  aliases?: string[];
}

/** As a saved file may have them. */
type GivenPupils = (Partial<Pupil> | string | number)[] | number;

interface Decision {
  part?: string;
  text?: string;
  means?: string;
  verdict?: string;
  pupil?: number | string;
  question?: number;
  points?: number;
  comment?: string;
  paper?: string;
  seen?: string[];
}

/** Changes the newest list of decisions. */
type Revise = (revised: (decisions: Decision[]) => Decision[]) => void;

interface Order {
  seed: string;
  version?: number;
  title?: string;
  lang?: string;
  pupils: Pupil[];
  next_variant?: number;
  questions: Question[];
  decisions?: Decision[];
}

/** All that a homework's code follows from. */
type HandedOut = Pick<Order, "seed" | "version" | "questions">;

/** A homework as the teacher is editing it. */
interface Draft {
  order: Order;
  /** A class list that has been pasted, and not yet used. */
  pasted?: string;
  /** True until its first change. */
  isBlank?: boolean;
  /** True once it has been saved, opened or handed out. */
  isSet?: boolean;
  /** The text of the file that was last saved or opened. */
  saved?: string;
  /** What pupils may have links to. */
  out?: HandedOut;
}

/** What a pupil's link opens. */
interface Paper {
  code: string;
  pupil: number;
  name: string;
  title: string;
  hand_in: string;
  questions: {
    heading: string;
    question: string;
    points: number;
    picture?: string;
    blanks: { part: string; label: string; reading?: string; readable?: boolean }[];
  }[];
}

interface Mark {
  id: number;
  name?: string;
  score?: number;
  total?: number;
  points?: number;
  error?: Problem;
  review?: Record<string, string>;
  written?: Record<string, string>;
  paper?: string;
  decided?: boolean;
  comment?: string;
  questions?: Mark[];
}

interface Summary {
  id?: number;
  graded: number;
  errors: number;
  unreadable: number;
  mean_score: number | null;
  mistakes: Record<string, number>;
  questions?: Summary[];
}

interface PaperFacts {
  id: string;
  score: number | null;
  source: string;
  number: number;
  line: string;
}

interface Undecided {
  kind: string;
  part?: string;
  question?: number;
  text?: string;
  pupils?: string[];
  variants?: number[];
  papers?: PaperFacts[];
  example?: { question: number; asked: string; right?: string; holds_for_all: boolean };
}

interface Marks {
  final?: boolean;
  undecided?: Undecided[];
  unused_decisions?: number[];
  results: Mark[];
  summary: Summary;
  columns?: string[];
  rules?: string[];
  code?: string;
  missing?: string[];
  unmatched?: string[];
  rejected?: { name?: string; message: string }[];
  warnings?: string[];
}

/** One request and what has come of it. */
interface Work<T> {
  /** The newest result. While `isBusy`, it belongs to an earlier request. */
  data?: T;
  /** The same, but it outlasts a refusal. */
  lastData?: T;
  problem?: Problem;
  isBusy: boolean;
  cancel(): void;
  retry(): void;
}
