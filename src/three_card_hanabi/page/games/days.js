// Dates by the player's own calendar, written like 2027-01-31.

/** @param {Date} date */
export const dayOf = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toJSON().slice(0, 10);

export const today = () => dayOf(new Date());

/** Reckoned in UTC, where no day is short or long. @param {string} day */
function dayBefore(day) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - 1);
  return date.toJSON().slice(0, 10);
}

/** How many of these days lead up to today without a gap. Today's may be yet to come. @param {string[]} days */
export function runOf(days) {
  let [run, day] = [0, days.includes(today()) ? today() : dayBefore(today())];
  for (; days.includes(day); day = dayBefore(day)) run++;
  return run;
}

/** @param {string} text */
export const isDay = (text) => new Date(text).toJSON()?.slice(0, 10) === text;

/** @type {(day: string, dateStyle?: "medium" | "long") => string} */
export const dayName = (day, dateStyle = "long") =>
  new Date(day).toLocaleDateString(document.documentElement.lang, { dateStyle, timeZone: "UTC" });
