// What the theme's scripts give to one another. They cannot be modules, because a browser loads no
// module from a plain file. So each ends by putting what it shares on `window`.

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

/** Each field from `title` on is made by `toTerms`. */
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
}

export interface Findings {
  /** The best comes first. */
  found: Section[];
  /** The terms that were looked for, together and one word at a time. */
  phrase: string;
  words: string[];
}

declare global {
  // mdBook
  var hljs: { highlightBlock(code: Element): void };
  var elasticlunr: { stemmer(word: string): string };

  // chapters.js
  var chaptersIn: (page: Document) => Element[][];
  var readBook: () => Promise<Chapter[]>;

  // answers.js
  var fingerprint: (text: string) => string;
  var recallAnswer: (key: string) => string | null;
  var rememberAnswer: (key: string, answer: string) => void;
  var answerKeys: () => string[] | null;
  var forgetAnswers: () => void;

  // marks.js
  var markListings: (part: Element) => void;

  // questions.js
  var questionsIn: (chapter: Element[]) => Question[];
  var rememberedChoice: (question: Question) => number;
  var isMissed: (question: Question) => boolean;
  var foldQuestions: (questions: Question[]) => HTMLElement;
  var onFirstChoice: (question: Question, action: (answer: string) => void) => void;
  var addRemark: (question: Question, words: string, link: Partial<HTMLAnchorElement>) => void;

  // sections.js
  var toTerms: (text: string) => string;
  var indexBook: (book: Chapter[]) => Index;

  // ranking.js
  var subjectOf: (typed: string) => string;
  var findSections: (index: Index, typed: string) => Findings;

  // games.js
  var mayHaveServer: () => boolean;
}
