// Runs compile.py in Pyodide, since only that Python can make its own bytecode.
// Both are copied into a folder that holds Pyodide's files, and that folder is the argument.

import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/build", process.argv[2]);
python.runPython(python.FS.readFile("/build/compile.py", { encoding: "utf8" }));
