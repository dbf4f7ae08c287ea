// Starts Pyodide from the site's own files.

import { Snapshot } from "./snapshot.js";

const PACKAGES = "/game";
const IMPORTS = "from three_card_hanabi.site.answering.tab import Tab, get_ready; get_ready()";

/** @typedef {any} Pyodide Its types are not installed. */
/** @typedef {Promise<ArrayBuffer>} Part */

export class TooOld extends Error {}

/** @type {(python: Pyodide, part: ArrayBuffer) => void} */
export const install = (python, part) =>
  python.unpackArchive(part, "zip", { extractDir: PACKAGES });

/**
 * With `Tab` among its globals.
 * @type {(site: Site.Start, runtime: Part, standard: Part, game: Part) => Promise<Pyodide>}
 */
export async function startPython(site, runtime, standard, game) {
  const snapshot = new Snapshot(site);
  const [load, memory] = await Promise.all([loader(site, runtime, standard), snapshot.load()]);
  // Pyodide would wait for ever on code that the browser cannot run. A snapshot shows that it can.
  if (!memory && !WebAssembly.validate(await runtime)) throw new TooOld();
  // A snapshot that cannot be used is made again.
  const restored = memory && (await load({ _loadSnapshot: memory }).catch(console.warn));
  const python = restored ?? (await load({ _makeSnapshot: true }));
  install(python, await game); // Files are no part of the memory.
  if (!restored) {
    python.runPython(IMPORTS);
    snapshot.keep(python.makeMemorySnapshot());
  }
  return python;
}

/** @type {(site: Site.Start, runtime: Part, standard: Part) => Promise<(options: object) => Promise<Pyodide>>} */
async function loader({ folder, listing }, runtime, standard) {
  const indexURL = new URL(`${listing.loader}/`, folder).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  ).catch((error) => {
    throw error instanceof SyntaxError ? new TooOld() : error;
  });

  // It can only fetch these two, and ours had to be unzipped first.
  const unzipped = new Map([
    [`${indexURL}pyodide.asm.wasm`, runtime],
    [`${indexURL}python_stdlib.zip`, standard],
  ]);
  const usualFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  /** @type {typeof fetch} */
  const ourFetch = async (address, options) =>
    unzipped.has(String(address))
      ? new Response(await unzipped.get(String(address)), { headers })
      : usualFetch(address, options);

  return (options) => {
    self.fetch = ourFetch;
    return loadPyodide({
      ...options,
      indexURL,
      createPyodideModule,
      lockFileContents: { info: listing.pyodide, packages: {} },
      packageBaseUrl: indexURL,
      env: { PYTHONPATH: PACKAGES },
      fsInit: (/** @type {{mkdir(path: string): void}} */ files) => files.mkdir(PACKAGES),
    }).finally(() => {
      self.fetch = usualFetch;
    });
  };
}
