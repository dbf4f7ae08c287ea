// Says the catalogue's sentences, in the reader's language. Their English is in text/catalogues.

import { hasServer } from "./addresses.js";
import { recall, recallInTab, reload, remember, rememberInTab } from "./memory.js";
import { NoAnswerYet, Refused, sayMissing, wordsIn } from "./transport/index.js";

const LONGEST_REST = 5000;
/** Past this, a count's plural form depends on its last two digits alone. */
const PLURALS_REPEAT_FROM = 100;

/** @type {Api.Words} */
let words;
/** By the tag that was asked for. "" is the browser's choice. @type {Map<string, Api.Words>} */
const fetched = new Map();
/** Where the choice is kept of a reader who shares this browser. @type {import("./memory.js").Preference | undefined} */
let reader;

/** Nothing can be said before this. */
export const wordsLoaded = load();

async function load() {
  for (let rest = 250; !words; rest = Math.min(2 * rest, LONGEST_REST)) {
    await speak()
      .catch(speakAnother)
      .catch(() => new Promise((wake) => setTimeout(wake, rest)));
  }
}

/** Offline, the static site has only English and the languages that have been read there. @param {unknown} error */
async function speakAnother(error) {
  if (hasServer) throw error;
  await speak("").catch(() => speak("en"));
  sayMissing(chosenLanguage());
}

const chosenLanguage = () =>
  (reader && recall(reader)) || recallInTab("language") || recall("language");

async function speak(tag = chosenLanguage()) {
  words = fetched.get(tag) ?? (await wordsIn(tag));
  fetched.set(tag, words);
  document.documentElement.lang = words.language;
  document.title = say("page.title");
}

/**
 * For a seat on a shared device, or the projector: each has a language of its own.
 * @param {string} [name] Without it, the browser's owner.
 */
export async function speakTo(name) {
  reader = name ? `language:${name}` : undefined;
  await speak().catch(() => {}); // The game can go on in the last language.
}

export const languages = () => words.languages;

/** A tab keeps its own, because another may hold another player's seat. @param {string} tag */
export async function chooseLanguage(tag) {
  await wordsIn(tag); // Out of reach, it fails here, and the screen stays as it is.
  remember(reader ?? "language", tag);
  if (!reader) rememberInTab("language", tag);
  reload();
}

/**
 * A sentence whose placeholders may be filled with elements. `count` chooses the plural form.
 * @type {(id: string, values: Record<string, Child>) => Child[]}
 */
export function sayWith(id, values) {
  const forms = words.sentences[id] ?? [id];
  const count = Number(values.count ?? 0);
  const like = count < PLURALS_REPEAT_FROM ? count : PLURALS_REPEAT_FROM + (count % 100);
  const sentence = forms[words.plural_forms[like]] ?? forms[0];
  return sentence.split(/\{([\w:]+)\}/).map((part, at) => (at % 2 ? filled(part, values) : part));
}

/** "colour:f" asks for a form of the colour's name. @type {(placeholder: string, values: Record<string, Child>) => Child} */
function filled(placeholder, values) {
  const [name, form] = placeholder.split(":");
  return (form && words.inflections[String(values[name])]?.[form]) || values[name];
}

/** @type {(id: string, values?: Record<string, string | number | null | undefined>) => string} */
export const say = (id, values = {}) => sayWith(id, values).join("");

/** @type {(joint: string, items: string[]) => string} */
const joined = (joint, [head = "", ...rest]) =>
  rest.reduce((first, last) => say(joint, { first, last }), head);

/** @type {(items: string[]) => string} */
export const withCommas = (items) => joined("list.comma", items);

/** For items that have commas of their own. @type {(items: string[]) => string} */
export const withSemicolons = (items) => joined("list.semicolon", items);

/** @type {(items: string[]) => string} */
export const listed = (items) =>
  items.length < 2
    ? withCommas(items)
    : say("list.and", { first: withCommas(items.slice(0, -1)), last: items.at(-1) });

/** One after another, leaving out the empty ones. @type {(all: (string | false | null | undefined)[]) => string} */
export const sentences = (all) =>
  joined(
    "list.sentences",
    all.flatMap((it) => it || []),
  );

/** @type {(number: number, places?: number) => string} */
export const decimal = (number, places = 2) =>
  number.toLocaleString(words.language, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });

/** Nothing that ever happens is 0%, and nothing that ever fails is 100%. @param {number} share */
export function percent(share) {
  const rounded = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return rounded.toLocaleString(words.language, { style: "percent" });
}

/** @type {(colour: Api.Colour) => string} */
export const colourName = (colour) => say(`colour.${colour}`);

/** @type {(card: Api.Face) => string} */
export const cardName = ({ colour, number }) =>
  say("page.card.name", { colour: colourName(colour), number });

/** @type {(slot: number) => string} */
export const letterOf = (slot) => "ABCDEF"[slot];

/** @type {(code: string) => string} */
export const spacedCode = (code) => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;

/** A letter keeps its accents and vowel marks. @type {(text: string, most: number) => string} */
export function shortened(text, most) {
  const letters = text.match(/.\p{M}{0,3}/gsu) ?? [];
  const start = letters.slice(0, most - 2).join("");
  return letters.length > most ? `${start.trimEnd()}…` : text;
}

/** For where a line must not wrap. @type {(name: string) => string} */
export const shortName = (name) => shortened(name, 14);

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  return say(error instanceof NoAnswerYet ? "page.no-answer-yet" : "page.unreachable");
}
