// The service's replies, by the names that the page gives them, and the page's own shapes.
// `npm run lint` writes api.d.ts from the OpenAPI file.

type Schemas = import("./api").components["schemas"];

type Analysis = Schemas["Analysis"];
type Description = Schemas["Description"];
type Explanation = Schemas["Explanation"];
type Formula = Schemas["Formula"];
type Homework = Schemas["Homework"];
type LegalMoves = Schemas["Moves"];
type Mark = Schemas["SubmissionResult"];
type Marks = Schemas["HomeworkMarks"] & Schemas["ClassGrades"];
type Paper = Schemas["PupilsWork"];
type PaperFacts = Schemas["Paper"];
type Position = Schemas["Position"];
type Review = Schemas["Review"];
type Status = Schemas["Status"];
type Summary = Schemas["Summary"];
type ToldMove = Schemas["ToldMove"];
type Undecided = Schemas["Undecided"];

/** A refusal by the service, or a failure of the page, which has only a code and perhaps its cause. */
type Problem = Partial<Schemas["Problem"]> & { code: string; cause?: string };

/** A string where a number would not be exact. */
type Count = number | string;
type View = import("preact").ComponentChildren;

/** A position as it is typed and kept in the address: piles, m, min, takes, ruleset, memory and convention. */
type Game = Record<string, string>;

interface Address {
  view: string;
  game: Game;
  options: Record<string, string>;
}

/** A move as the page sends it. */
interface Move {
  pile?: Count;
  take?: Count;
  leaves?: Count;
  to?: Count[];
  memory?: Count[];
}

/** A game so far. */
interface Turn {
  review: Review;
  moves: ToldMove[];
  position: Position;
  /** Only when a person is to move. */
  legal?: LegalMoves;
}

interface GalleryGame {
  title: string;
  rules: string;
  game: Game;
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
