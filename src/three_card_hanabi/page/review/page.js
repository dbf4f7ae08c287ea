// Looking back at a game, one move at a time.

import { find, h, show } from "../dom.js";
import { recall } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { takeSeat } from "../screens/door.js";
import { headline } from "../screens/play.js";
import { answerField, whoWrites } from "../table/answers.js";
import { plainBar } from "../table/bar.js";
import { hand } from "../table/hand.js";
import { questions } from "../table/questions.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { downloadLink, follow, request } from "../transport/index.js";
import { common, ending, front, table, review as words } from "../words.js";
import { chart } from "./chart.js";
import { writersOf } from "./writers.js";

const SLOW_AFTER = 4000;

let path = "";
/** @type {Review} */
let review;
let step = 0;
/** The seat to look from, or 0 for every card. */
let viewpoint = 0;
/** @type {Writer[]} */
let writers = [];
/** The key of the one who is writing. */
let writing = "";
/** Whether the reader's table has been dealt another game. */
let dealtAgain = false;

/** @param {string} id */
export async function reviewPage(id) {
  path = `/reviews/${id}`;
  document.title = `${words.title} · ${common.title}`;
  const loading = (note = "") =>
    show(
      h(
        "main.door.loading",
        {},
        h("h1.brand", {}, words.loading),
        h("p", { role: "status" }, note),
      ),
    );
  loading();
  const slow = setTimeout(loading, SLOW_AFTER, words.slow);
  try {
    review = await request("GET", path);
    writers = await writersOf(id);
  } catch (error) {
    return deadEnd(error);
  } finally {
    clearTimeout(slow);
  }
  addEventListener("drafted", draw);
  addEventListener("saved", async () => {
    writers = await writersOf(id).catch(() => writers);
    draw();
  });
  if (writers.length) watchForNextGame(writers[0]);
  draw();
}

/** At a table it watches as a visitor, so that the team can still tell who is away. @param {Writer} writer */
function watchForNextGame({ code, game, key, classCode }) {
  const [path, asWhom] = classCode ? [`/classes/${classCode}`, key] : [`/tables/${code}`, null];
  follow(path, asWhom, {
    view(/** @type {View | StudentView} */ view) {
      dealtAgain =
        "role" in view ? view.playing && view.table !== code : view.game > game && !view.over;
      draw();
    },
    lost() {},
    refused() {},
  });
}

/** @type {() => Child} */
function wayBack() {
  const [writer] = writers;
  if (!writer) return null;
  const href = writer.classCode ? `/c/${writer.classCode}` : `/t/${writer.code}`;
  const label = dealtAgain ? words.dealtAgain : words.backToTable;
  return h("a.button.small", { href, class: dealtAgain && "main" }, label);
}

/** @param {number} to */
function goTo(to) {
  step = Math.min(Math.max(to, 0), review.steps.length - 1);
  draw();
  find(".stepper")?.scrollIntoView({ block: "nearest" });
}

function draw() {
  if (!location.pathname.startsWith("/r/")) return; // A table has been opened from here.
  const fall = (/** @type {Review["falls"][0]} */ { turn, verdict, title, text }) =>
    h(
      "button.fall",
      { class: verdict, onclick: () => goTo(turn) },
      h("b", {}, words.fall(turn + 1, title)),
      text,
    );
  const clean = review.in_reach.length > 0 && !review.falls.length;
  show(
    plainBar(h("div", { role: "status" }, wayBack())),
    h(
      "main.review.columns",
      {},
      h(
        "section.panel.summary",
        {},
        h("h1", {}, review.summary),
        review.in_reach.length > 0 && chart(review, step),
        clean && h("p", {}, words.clean),
        review.falls.map(fall),
      ),
      h("section.replay", { "aria-label": words.replay }, board(), stepper()),
      h(
        "section.panel",
        {},
        h("h2", {}, words.talk),
        talk(),
        h("a.button", downloadLink(`${path}/record`), ending.download),
      ),
    ),
  );
}

/** @type {() => Child} */
function talk() {
  const writer = writers.find(({ key }) => key === writing) ?? writers[0];
  if (!writer) return questions(review, { jump: goTo });
  const answers = review.names.flatMap((name) => {
    const latest = writers.find((it) => it.name === name)?.answers;
    const written = latest?.flatMap((text, question) => (text ? [{ name, question, text }] : []));
    return written ?? review.answers.filter((it) => it.name === name);
  });
  const choose = (/** @type {string} */ key) => {
    writing = key;
    draw();
  };
  const write = (/** @type {number} */ index) => answerField(writer, index);
  return [
    whoWrites(writers, writer, choose),
    questions({ ...review, answers }, { jump: goTo, write }),
  ];
}

function board() {
  const at = review.steps[step];
  const hands = at.hands.map((held, index) =>
    held.map((it) => (index + 1 === viewpoint ? { ...it, card: null } : it)),
  );
  const players = review.names.map((name, index) => ({
    name,
    seat: index + 1,
    bot: null,
    person: true,
    away: false,
  }));
  const history = review.history.slice(0, step);
  const view = /** @type {View} */ (
    /** @type {unknown} */ ({ ...review, ...at, hands, history, players, game: 0, kind: "show" })
  );
  const crowded = review.rules.players * review.rules.hand_size > 6;
  return h(
    "div.table",
    { class: crowded && "crowded" },
    h(
      "div.teammates",
      {},
      view.players.map((player) => hand({ view, picked: null }, player)),
    ),
    sky(view, headline(view)),
    supplies(view),
  );
}

function stepper() {
  const [last, made] = [review.steps.length - 1, review.history[step - 1]];
  const { to_move } = review.steps[step];
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    goTo(Number(target.value));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    viewpoint = Number(target.value);
    draw();
  };
  const practise = () => {
    const body = { name: recall("name") || front.unnamed, turn: step, seat: viewpoint || to_move };
    request("POST", `${path}/tables`, body).then(takeSeat, deadEnd);
  };
  // A bot's reason names the cards that it sees, so from a seat only that seat's own is shown.
  const why = !viewpoint || made?.seat === viewpoint ? made?.why : undefined;
  const eyes = [words.allCards, ...review.names.map(words.seenBy)];
  return h(
    "div.panel.stepper",
    {},
    h(
      "p",
      { role: "status" },
      made ? [h("b", {}, words.move(step)), made.text] : table.dealt,
      why && h("small", {}, why),
    ),
    h(
      "div.inline",
      {},
      h(
        "button.button.small",
        { onclick: () => goTo(step - 1), "aria-disabled": !step },
        words.back,
      ),
      h("input", { type: "range", max: last, value: step, oninput, "aria-label": words.movesMade }),
      h(
        "button.button.small.main",
        { onclick: () => goTo(step + 1), "aria-disabled": step === last },
        words.next,
      ),
    ),
    h(
      "div.next",
      {},
      h(
        "select",
        { onchange, "aria-label": words.viewpoint },
        eyes.map((text, value) => h("option", { value: String(value) }, text)),
      ),
      h(
        "button.button.small",
        {
          disabled: !to_move,
          onclick: (/** @type {MouseEvent} */ tap) => tap.detail < 2 && practise(),
        },
        words.tryIt,
      ),
    ),
  );
}
