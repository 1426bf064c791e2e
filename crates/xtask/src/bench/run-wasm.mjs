// Runs the `main` of a wasm file, lending it clocks and a way to print a line. See wasm.rs.

import { readFileSync } from "node:fs";

const host = {
  now_ms: () => performance.now(),
  cpu_ms() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** @param {number} text @param {number} length */
  print(text, length) {
    const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    console.log(new TextDecoder().decode(new Uint8Array(buffer, text, length)));
  },
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
