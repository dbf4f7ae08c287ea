// A view says what a card's holder knows. This parts what they see from what a clue told them.

/** @typedef {Pick<Api.Known, "colour" | "number">} Features */

/** @param {Pick<Api.VariantView, "rules">} variant */
export const openHands = ({ rules }) => rules.own_cards === "open";

/** As much of it as is in sight on this screen. @type {(view: Api.TableView, held: Api.Held) => Features} */
export function inSight({ rules: { own_cards } }, { card, told }) {
  return (
    card ?? {
      colour: own_cards === "colours" || own_cards === "open" ? told.colour : null,
      number: own_cards === "numbers" || own_cards === "open" ? told.number : null,
    }
  );
}

/** What clues have named it as, even if that was no news. @type {(view: Api.TableView, held: Api.Held) => Features} */
export function clued({ history }, { id, told }) {
  const clues = history.filter(({ kind, ids }) => kind === "clue" && ids.includes(id));
  const named = clues.map(({ move }) => move.split(" ")[2]);
  return {
    colour: named.includes(String(told.colour)) ? told.colour : null,
    number: named.includes(String(told.number)) ? told.number : null,
  };
}
