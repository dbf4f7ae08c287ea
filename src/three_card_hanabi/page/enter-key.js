const INPUT_METHOD = 229;

/**
 * Not the Enter that confirms a word in an input method, such as Japanese. Safari ends the
 * composition before it reports that key, so there only the key's code tells.
 * @param {KeyboardEvent} press
 */
export function isEnter(press) {
  return press.key === "Enter" && !press.isComposing && press.keyCode !== INPUT_METHOD;
}
