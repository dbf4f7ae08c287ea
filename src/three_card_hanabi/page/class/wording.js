// What the teacher's page and the projector both call a table, its standing, and an average.

import { decimal, say } from "../words.js";

/** @type {(table: {id: number, paper: string | null}) => string} */
export const tableName = ({ id, paper }) =>
  paper === null
    ? say("page.class.table", { number: id })
    : say("page.class.paper-table", { name: paper });

/** Why its score is in no average, or nothing if it is. @type {(table: {standing: string}) => string} */
export const standingOf = ({ standing }) =>
  standing === "counted" ? "" : say(`page.class.standing.${standing}`);

/** With how many tables it rests on. @type {(average: number | null, count: number) => string} */
export const averageOf = (average, count) =>
  average === null
    ? say("page.class.no-average")
    : say("page.class.average", { average: decimal(average, 1), count });
