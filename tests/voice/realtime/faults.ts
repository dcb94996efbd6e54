// Failures that a test switches on while the stand-in runs.

export class Faults {
  #faults = [];

  /**
   * Which calls: all, or only those of a `route`, of a `session`, that pass `when(call)`, and the
   * next so many `times`. What happens to them:
   * - `status`, with an optional `errorCode`: refused, and not carried out.
   * - `hang: true`: never answered, and not carried out.
   * - `loseAnswer: true`: carried out, and then the connection is dropped, or left open with `hang`.
   * - `delayMs`: carried out late.
   * - `trackError`: that code for each track inside a 200, or only for the one called `trackName`.
   *
   * Returns a function that ends the fault.
   */
  add(options) {
    const fault = { times: Infinity, ...options };
    this.#faults.push(fault);
    return () => {
      fault.times = 0;
    };
  }

  clear() {
    this.#faults = [];
  }

  /** Uses up the first fault that applies to the call. */
  take(call) {
    const applies = ({ times, route = call.route, session = call.session, when = () => true }) =>
      times > 0 && route === call.route && session === call.session && when(call);
    const fault = this.#faults.find(applies);
    if (fault) fault.times--;
    return fault ?? {};
  }
}

export const injectedTrackError =
  ({ trackError, trackName }) =>
  (track) =>
    trackError && (!trackName || trackName === track.trackName)
      ? { errorCode: trackError, errorDescription: "Injected by a test" }
      : undefined;
