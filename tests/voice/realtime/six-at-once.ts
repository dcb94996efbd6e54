// Cloudflare lets a Worker wait for six answers at once, and holds any other request back until one
// of those ends. Local workerd has no such limit, so the stand-in keeps it at the receiving end.

const AT_ONCE = 6;

export class SixAtOnce {
  #running = 0;
  #held = [];

  /** Resolves when the request may be served, and says whether it was held back. */
  async admit(response) {
    const isHeld = this.#running >= AT_ONCE;
    if (isHeld) await new Promise((resolve) => this.#held.push(resolve));
    else this.#running++;
    if (response.closed) this.#passOn();
    else response.once("close", () => this.#passOn());
    return isHeld;
  }

  #passOn() {
    const next = this.#held.shift();
    if (next) next();
    else this.#running--;
  }
}
