// Tells the page how things stand.

/** @param {Site.Status} status Only what has changed. */
export const report = (status) => postMessage({ status });
