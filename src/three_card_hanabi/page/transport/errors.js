// The ways in which asking can fail.

const PASSING =
  /^(too-many-(guesses|sockets)|too-slow|busy|damaged|not-saved|stale-tab|newer-version)/;

/** Its message is fit to show. */
export class Refused extends Error {
  /** @param {Api.Fault} answer */
  constructor(answer) {
    super(answer.message);
    this.kind = answer.error;
  }
}

export class NoAnswerYet extends Error {}

/** Whether asking again could succeed. @type {(error: unknown) => boolean} */
export const mayPass = (error) => !(error instanceof Refused) || PASSING.test(error.kind);
