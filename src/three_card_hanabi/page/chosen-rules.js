// The rules chosen in one place: the front page, the lab or a class's next round.
// The browser keeps them, so that a reload, Back or a game changes nothing.

import { recallJson, remember } from "./memory.js";
import { mayPass, request } from "./transport/index.js";

/** All of it, so that it means the same whatever the server's own rules are. @type {(setup: Pick<Api.Ruleset, "title" | "rules" | "questions" | "own_questions">) => Api.ChosenRules} */
export const asChosen = ({ title, rules, questions, own_questions }) => ({
  preset: "sheet",
  title,
  rules: { ...rules },
  questions: own_questions ? questions : undefined, // The standard ones arrive translated.
});

/** @type {(chosen: Api.ChosenRules) => Promise<Api.TriedRules>} */
export const tryRules = (chosen) => request("POST", "/rules", chosen);

export class RulesChoice {
  /** The server's word on `chosen`, once loaded. @type {Api.TriedRules | undefined} */
  tried;
  /** The same for `usual`. @type {Api.TriedRules | undefined} */
  triedUsual;

  /** @param {string} place @param {Api.ChosenRules} usual What applies if nothing is chosen. */
  constructor(place, usual = {}) {
    this.place = place;
    this.usual = usual;
    /** @type {Api.ChosenRules} */
    this.chosen = recallJson(`rules:${place}`) ?? usual;
  }

  get changed() {
    return this.chosen !== this.usual;
  }

  /** @returns {Promise<Api.TriedRules>} */
  async load() {
    this.triedUsual ??= await tryRules(this.usual);
    if (!this.tried && this.changed) {
      const tried = await tryRules(this.chosen).catch((error) => {
        if (mayPass(error)) throw error;
        this.reset(); // What was kept is damaged.
      });
      this.tried ??= tried ?? undefined;
    }
    this.tried ??= this.triedUsual;
    return this.tried;
  }

  /** @type {(chosen: Api.ChosenRules, tried: Api.TriedRules) => void} */
  use(chosen, tried) {
    if (JSON.stringify(tried) === JSON.stringify(this.triedUsual)) return this.reset();
    [this.chosen, this.tried] = [chosen.preset ? chosen : asChosen(tried), tried];
    remember(`rules:${this.place}`, JSON.stringify(this.chosen));
  }

  reset() {
    [this.chosen, this.tried] = [this.usual, this.triedUsual];
    remember(`rules:${this.place}`, "");
  }
}

/** What a class may not change. */
export const THREES = { players: 3 };

/** @type {(code: string, round: number) => string} */
export const placeOfRound = (code, round) => `class:${code}:${round}`;
