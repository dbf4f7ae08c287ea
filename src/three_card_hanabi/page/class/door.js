// Getting into a class: back to a known seat, with a new name, or by asking the teacher.
// Every table has the same deal, so a second seat would show a student their own cards.

import { nameForm } from "../dialogs/name-form.js";
import { h } from "../dom.js";
import { claimOfThisTab, keepClaim, keepSeat, nextKey, seatsInThisBrowser } from "../memory.js";
import { doorway } from "../screens/door.js";
import { tidied } from "../table/answers.js";
import { mayPass, Refused, request, seenWith } from "../transport/index.js";
import { explain, say, spacedCode } from "../words.js";

const ASK_EVERY = 1500;

/** @type {(code: string, closed: boolean, attend: (key: string) => void) => Promise<void>} */
export async function classDoor(code, closed, attend) {
  const known = await knownSeats(code);
  let paper = false;
  let entered = false;

  /** @param {SeatKey} ticket */
  function take(ticket) {
    if (entered) return; // A double tap.
    entered = true;
    keepClaim(code, "");
    keepSeat(ticket);
    attend(ticket.key);
  }

  /** @param {string} name */
  async function join(name) {
    const own = known.find((it) => [it.name, it.joinedAs].some((one) => sameName(one, name)));
    if (own) return take(own);
    const body = { name, paper, key: nextKey(code), new_name: true };
    try {
      take(await request("POST", `/classes/${code}/students`, body));
    } catch (error) {
      if (!(error instanceof Refused && error.kind === "name-taken")) throw error;
      askIfSame(name.trim());
    }
  }

  function askName(note = "") {
    const back = (/** @type {SeatKey} */ ticket) =>
      h(
        "button.button",
        { class: known.length === 1 && "main", onclick: () => take(ticket) },
        say("page.door.i-am", { name: ticket.name }),
      );
    const onclick = () => {
      paper = !paper;
      askName();
    };
    doorway(
      h("h1", {}, say("page.student.title", { code: spacedCode(code) })),
      known.map(back),
      known.length > 0 && [
        h("h2", {}, say("page.student.someone-else")),
        h("p.aside", {}, say("page.student.only-if-shared")),
      ],
      closed && h("p.aside", {}, say("page.student.closed")),
      note && h("p.note", { role: "alert" }, note),
      paper && h("p", {}, say("page.student.paper-name")),
      nameForm(
        say("page.student.join"),
        join,
        !known.length,
        say(paper ? "page.student.table-name" : "page.your-name"),
      ),
      h(
        "button.link",
        { onclick },
        say(paper ? "page.student.on-screen" : "page.student.on-paper"),
      ),
    );
  }

  /** @param {string} name */
  function askIfSame(name) {
    doorway(
      h("h1", {}, say("page.student.is-that-you")),
      h("p", { role: "alert" }, say("page.student.name-taken", { name })),
      h(
        "button.button.main",
        { key: "yes", onclick: () => claim(name) },
        say("page.student.that-is-me"),
      ),
      h(
        "button.button",
        { key: "no", onclick: () => askName(say("page.student.add-initial")) },
        say("page.student.not-me"),
      ),
    );
  }

  /** Keeps asking, until the teacher decides or the student gives up. @param {string} name */
  async function claim(name) {
    const key = nextKey(code);
    let [waiting, number, trouble] = [true, /** @type {number | null} */ (null), ""];
    const giveUp = (note = "") => {
      waiting = false;
      keepClaim(code, "");
      askName(note);
    };
    const draw = () =>
      doorway(
        h("h1", {}, say("page.student.show-teacher")),
        h("p.code", {}, h("b", {}, number ?? "…")),
        h("p", { role: "status" }, trouble || say("page.student.claiming")),
        h("button.link", { key: "cancel", onclick: () => giveUp() }, say("page.student.cancel")),
      );
    keepClaim(code, name);
    draw();
    while (waiting) {
      /** @type {Api.Claimed | Error} */
      const answer = await request("POST", `/classes/${code}/claims`, { name, key }).catch(
        (it) => it,
      );
      if (!waiting) return;
      if (answer instanceof Error) {
        if (!mayPass(answer)) return giveUp(explain(answer));
        trouble = say("page.table.offline");
      } else if (answer.number === null) return take({ code, key, name });
      else [number, trouble] = [answer.number, ""];
      draw();
      await new Promise((wake) => setTimeout(wake, ASK_EVERY));
    }
  }

  if (claimOfThisTab(code)) claim(claimOfThisTab(code));
  else askName();
}

/** Those that are still in the class, under the names that they have now. @param {string} code */
async function knownSeats(code) {
  const seats = seatsInThisBrowser(code).map(async ({ key, name }) => {
    /** @type {Api.StudentView | undefined} */
    const view = await seenWith(`/classes/${code}`, key);
    return view ? [{ code, key, name: view.name, joinedAs: name }] : [];
  });
  const found = (await Promise.all(seats)).flat();
  return [...new Map(found.map((seat) => [seat.key, seat])).values()];
}

/** @type {(one: string, other: string) => boolean} */
const sameName = (one, other) => tidied(one).toLowerCase() === tidied(other).toLowerCase();
