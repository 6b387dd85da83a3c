// Work whose result fills one part of the page, and of which only the latest counts.

import { Unreachable, serverIsBack } from "./api.js";
import { link, make } from "./dom.js";

export class Task {
  #latest = new AbortController();
  #areas;
  #showFailure;

  /**
   * @param {HTMLElement[]} areas are marked as busy while it runs
   * @param {(notice: HTMLElement, failure: unknown) => void} showFailure
   */
  constructor(areas, showFailure) {
    this.#areas = areas;
    this.#showFailure = showFailure;
  }

  /**
   * Runs `work` in place of what ran before. If the server is gone, it runs again once that is back.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(work) {
    this.cancel();
    const { signal } = this.#latest;
    this.#markBusy(true);
    try {
      await work(signal);
      if (!signal.aborted) this.#markBusy(false);
    } catch (failure) {
      if (signal.aborted) return;
      this.#markBusy(false);
      const message = failure instanceof Error ? failure.message : String(failure);
      this.#showFailure(make("p", "", message, " ", link("Try again", () => this.run(work))), failure);
      if (!(failure instanceof Unreachable)) return;
      await serverIsBack(signal);
      if (!signal.aborted) this.run(work);
    }
  }

  cancel() {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.#markBusy(false);
  }

  /** @param {boolean} isBusy */
  #markBusy(isBusy) {
    for (const area of this.#areas) area.ariaBusy = String(isBusy);
  }
}
