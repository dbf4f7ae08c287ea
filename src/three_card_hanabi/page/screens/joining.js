// Where a code or a link leads, once it has been typed or pasted on the front page.

import { goTo } from "../addresses.js";
import { challengeFragmentIn } from "../games/link.js";
import { Refused, request } from "../transport/index.js";
import { fragmentIn } from "../variants/link.js";
import { say } from "../words.js";

const LINK = /\/(\d{6})(?!\d|\.\w)[^#\s]*(#[\w-]+)?/;

/** @param {string} typed A code, or a whole link. */
export async function followTyped(typed) {
  const [challenge, variant] = [challengeFragmentIn(typed), fragmentIn(typed)];
  if (challenge) return goTo(`/d#${challenge}`);
  if (variant !== undefined) return goTo(`/v#${variant}`);
  const [, code = typed.trim(), secret = ""] = typed.match(LINK) ?? [];
  if (!/\p{Nd}/u.test(code)) throw new Refused({ error: "", message: say("page.front.no-code") });
  /** @type {Api.CodeOwner} */
  const found = await request("GET", `/codes/${encodeURIComponent(code.replaceAll("/", " "))}`);
  goTo(`/${found.kind === "class" ? "c" : "t"}/${found.code}${secret}`);
}
