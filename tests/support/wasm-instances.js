// Notes every WebAssembly instance made after this module has run.

export const instances = [];

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    instances.push(this);
  }
};
