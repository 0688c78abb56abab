// What the theme's scripts give to one another. They cannot be modules, because a browser loads no
// module from a plain file. So each ends by putting what it shares on `window`.

import type Library from "../../.ci/node_modules/minisearch/dist/es/index.js";

export interface Chapter {
  /** Its file's name. */
  page: string;
  title: string;
  /** Its elements, in order, with the ids and links of its own page. */
  parts: Element[];
}

export interface Question {
  /** Made from its words, so its place in the book does not matter. */
  key: string;
  /** The paragraph, the listing and the list. */
  parts: Element[];
  list: Element;
  /** What is remembered when each choice is made. */
  answers: string[];
}

/** The fields from `title` on are searched. Each has a line for each of its pieces. */
export interface Section {
  address: string;
  page: string;
  /** The chapter's title, and the heading. */
  label: string;
  /** Whether it is a lesson's own text, and not an exercise, a fold, an appendix or the manual. */
  teaches: boolean;
  /** Its paragraphs, rows and listings, as they are written. */
  passages: string[];
  /** The chapter's. */
  title: string;
  heading: string;
  /** The code in its heading, and what it puts in bold. */
  named: string;
  /** The code inside its sentences. */
  mentioned: string;
  prose: string;
  /** The code in its listings. */
  listed: string;
}

export interface Index {
  /** In the order of the book. */
  sections: Section[];
  /** For each term of the glossary and each error code: where its row links, and its own page. */
  entries: Map<string, string[]>;
  /** Of the sections, each with its place for an id. */
  library: Library;
  /** Each word as it is spelt, and how often it occurs. */
  words: Map<string, number>;
  /** Of those words. It is made when a query first needs it. */
  spelling?: Library;
}

export interface Findings {
  /** The best comes first. */
  found: Section[];
  /** The part of the query that was looked for. */
  subject: string;
  /** Whether some word of it was mended. */
  isRespelt: boolean;
  /** An error code that the book lacks. */
  unknownCode?: string;
}

/** What is to be run. */
export interface Program {
  code: string;
  input: string;
  args: string;
  /** Whether to run its tests. */
  test: boolean;
}

/** What came of it. */
export interface Outcome {
  /** Its errors and warnings. */
  compiler: string;
  /** On a habit from another language. */
  note?: string | null;
  /** It is absent if the program did not compile. */
  printed?: string;
  /** How it ended, unless that is plain. */
  ending?: string | null;
}

declare global {
  // mdBook
  var hljs: { highlightBlock(code: Element): void };
  var elasticlunr: { stemmer(word: string): string };

  // vendor/minisearch.js
  var MiniSearch: typeof Library;

  // server.js
  var isServed: boolean;
  var withStorage: <T>(
    kind: "localStorage" | "sessionStorage",
    action: (storage: Storage) => T,
  ) => T | null;
  var askServer: (address: string, request?: RequestInit) => Promise<Response>;

  // chapters.js
  var chaptersIn: (page: Document) => Element[][];
  var readBook: () => Promise<Chapter[]>;

  // answers.js
  var answersLoaded: Promise<void>;
  var fingerprint: (text: string) => string;
  var recallAnswer: (key: string) => string | null;
  var rememberAnswer: (key: string, answer: string) => void;
  var answerKeys: () => string[] | null;
  var forgetAnswers: () => Promise<void>;

  // intervals.js
  var startWaiting: (question: Question) => void;
  var waitLonger: (question: Question) => void;
  var daysToWait: (question: Question) => number;

  // marks.js
  var markListings: (part: Element) => void;

  // editor.js
  var colourCode: (code: Element, text: string) => void;
  var addEditor: (code: Element, onChange: () => void) => HTMLTextAreaElement;

  // playground.js
  var suitsPlayground: (code: string) => boolean;
  var askPlayground: (program: Program) => Promise<Outcome>;

  // examples.js
  var offerToRun: (parts: Element[]) => void;

  // questions.js
  var questionsIn: (chapter: Element[]) => Question[];
  var rememberedChoice: (question: Question) => number;
  var RIGHT_ANSWER: string;
  var isMissed: (question: Question) => boolean;
  var isRight: (question: Question) => boolean;
  var foldQuestions: (questions: Question[]) => HTMLElement;
  var onFirstChoice: (question: Question, action: (answer: string) => void) => void;
  var addRemark: (question: Question, words: string, link: Partial<HTMLAnchorElement>) => void;

  // sections.js
  var toTerms: (text: string) => string[];
  var withPairs: (terms: string[]) => string[];
  var indexBook: (book: Chapter[]) => Index;

  // ranking.js
  var findSections: (index: Index, typed: string) => Findings;
  var findTeaching: (index: Index, page: string, text: string) => Section | undefined;
}
