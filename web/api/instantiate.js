/**
 * Runs Emscripten's glue on a module that is already compiled.
 *
 * @template T
 * @param {(options: object) => Promise<T>} glue
 * @param {WebAssembly.Module} module
 * @returns {Promise<T>}
 */
export function instantiate(glue, module) {
  return new Promise((resolve, reject) => {
    glue({
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance) => void} done
       */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
      },
    }).then(resolve, reject);
  });
}
