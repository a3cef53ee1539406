/** Before any script runs: counts frames asked for, and keeps each wasm instance's memory. */
export const watch = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (callback) => {
      window.framesAsked++;
      return request(callback);
    };
    window.memories = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parameters) {
        const instance = new Instance(...parameters);
        window.memories.push(instance.exports.memory);
        return instance;
      },
    });
  });

export const wasmBytes = (page) => page.evaluate(() => window.memories[0].buffer.byteLength);
