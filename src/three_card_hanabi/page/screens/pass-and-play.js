// Several people on one device. Only the seat that is holding it is ever on the page.

import { pushAddress } from "../addresses.js";
import { languageButton } from "../dialogs/language.js";
import { find, h, show } from "../dom.js";
import { keepSeat, recallInTab, remember, rememberInTab, seatsInThisBrowser } from "../memory.js";
import { back } from "../table/card.js";
import { openHands } from "../table/sight.js";
import { request } from "../transport/index.js";
import { say, speakTo } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { sit } from "./sitting.js";

const STILL_FOR = 1500;

/** @type {(names: string[], chosen: Api.ChosenRules) => Promise<void>} */
export async function startPassAndPlay([name, ...teammates], chosen) {
  /** @type {Api.StartedForMany} */
  const first = await request("POST", "/tables", { name, teammates, ...chosen });
  remember(`shared:${first.code}`, "yes");
  for (const ticket of [first, ...first.teammates]) keepSeat(ticket);
  pushAddress(`/t/${first.code}`);
  await cover(first.code);
}

/** It is drawn from a visitor's view, which has no hands. @param {string} code */
export async function cover(code) {
  show();
  /** @type {Api.TableView | void} */
  const view = await request("GET", `/tables/${code}`).catch(deadEnd);
  if (!view) return;
  const known = seatsInThisBrowser(code);
  const seats = view.players.flatMap(({ name }) => known.filter((it) => it.name === name));
  const open = openHands(view);
  const speakFor = (/** @type {string} */ name) => speakTo(open ? undefined : `${code}:${name}`);

  /** @param {string} name */
  function uncover(name) {
    const key = seats.find((seat) => seat.name === name)?.key;
    const { lang } = document.documentElement;
    let seated = true;
    function leave() {
      seated = false;
      getUp();
    }
    rememberInTab(`holder:${code}`, name);
    const getUp = sit(code, key ?? null, {
      seats,
      writing: key,
      async handTo(writer) {
        rememberInTab(`holder:${code}`, writer);
        await speakFor(writer);
        // If the next game has begun meanwhile, no hand may be shown without its cover.
        if (!seated || document.documentElement.lang === lang) return;
        leave();
        uncover(writer);
      },
      passOn() {
        leave();
        cover(code);
      },
      playAgain(game) {
        leave();
        show();
        const ask = (/** @type {SeatKey} */ { key }) =>
          request("POST", `/tables/${code}/rematch`, { game }, key);
        Promise.all(seats.map(ask)).then(() => cover(code), deadEnd);
      },
    });
  }

  const onTurn = view.players[(view.to_move ?? 1) - 1].name;
  const name = (view.over && recallInTab(`holder:${code}`)) || onTurn;
  const last = view.history.at(-1);
  await speakFor(last && !view.over ? view.players[last.seat - 1].name : name);
  const toPasser = coverWords(name);
  await speakFor(name);
  if (view.over || open) return uncover(name);
  drawCover(name, toPasser, () => uncover(name));
  find("h1")?.focus();
}

/** In the language now being spoken. @param {string} name */
const coverWords = (name) => ({
  lang: document.documentElement.lang,
  pass: say("page.pass.pass-to", { name }),
  lookAway: say("page.pass.look-away"),
});

/**
 * Two people read it, so it is in the language of each. Its button can land under the finger that
 * asked for the cover, so it wakes only once the tapping has stopped.
 * @type {(name: string, toPasser: ReturnType<typeof coverWords>, uncover: () => void) => void}
 */
function drawCover(name, toPasser, uncover) {
  const toTaker = coverWords(name);
  let timer = 0;
  let lifted = false;

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(draw, STILL_FOR, true);
    draw(false);
  }

  function lift() {
    if (!lifted) uncover();
    lifted = true;
  }

  /** @param {boolean} awake */
  function draw(awake) {
    const backs = [0, 1].map(() => back({ colour: null, number: null }));
    const button = { "aria-disabled": !awake, onclick: awake ? lift : wait };
    show(
      h(
        "main.door.cover",
        {},
        h(
          "div.sky",
          {},
          h("div.cards", { "aria-hidden": true }, backs),
          toPasser.lang !== toTaker.lang &&
            h("p.to-passer", { lang: toPasser.lang }, h("b", {}, toPasser.pass), toPasser.lookAway),
          h("h1", { tabindex: -1 }, toTaker.pass),
          h("p", {}, toTaker.lookAway),
          h("button.button.main", button, say("page.door.i-am", { name })),
        ),
        languageButton(),
      ),
    );
  }

  wait();
}
