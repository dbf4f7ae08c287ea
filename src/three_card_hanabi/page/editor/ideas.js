// The ideas that the editor leads with, each a tile with a picture.

import { icon, shape } from "../art.js";
import { h } from "../dom.js";
import { back, face } from "../table/card.js";
import { say } from "../words.js";

/** @type {Api.Colour[]} */
const COLOURS = ["red", "blue", "green"];

const hidden = () => back({ colour: null, number: null });

/** @type {Record<string, (() => Child) | undefined>} */
const PICTURES = {
  "only-colours": () => COLOURS.map((colour) => h(`span.${colour}`, {}, shape(colour))),
  "point-at-one": () => [hidden(), face({ colour: "blue", number: 2 })],
  "own-colours": () => [
    back({ colour: "red", number: null }),
    back({ colour: "green", number: null }),
  ],
  "open-hands": () => [face({ colour: "green", number: 3 }), face({ colour: "blue", number: 1 })],
  "talk-freely": () => [icon("token"), icon("token")],
  "spare-ones": () => [face({ colour: "red", number: 1 }), face({ colour: "red", number: 1 })],
  "hint-then-play": () => [icon("token"), face({ colour: "green", number: 1 })],
};

/** @type {(name: string, picture: Child) => Shape} */
const pictured = (name, picture) => h(`span.picture.${name}`, { "aria-hidden": true }, picture);

/** @param {import("./editor.js").Editor} editor */
export function ideaTiles(editor) {
  const { draft } = editor;
  const { ideas } = draft.tried;
  const isOn = (/** @type {Api.Idea} */ { setting, on }) => draft.has({ [setting]: on });
  const tile = (/** @type {Api.Idea} */ idea) => {
    const { name, label, about, setting, on, off } = idea;
    function onclick() {
      editor.tapped = name;
      draft.set(setting, isOn(idea) ? off : on);
    }
    return h(
      "button.idea",
      { key: name, "aria-pressed": isOn(idea), title: about, onclick },
      pictured(name, PICTURES[name]?.()),
      h("span", {}, label),
    );
  };
  const own = h(
    "button.idea.own-idea",
    { onclick: () => editor.writeHouseRule() },
    pictured("plus", icon("close")),
    h("span", {}, say("page.editor.own-idea")),
  );
  const explained = ideas.find((it) => it.name === editor.tapped && isOn(it));
  return [
    h("div.ideas", { role: "group", "aria-label": say("page.editor.ideas") }, ideas.map(tile), own),
    h("p.aside.about-idea", {}, explained?.about ?? say("page.editor.try-ideas")),
  ];
}
