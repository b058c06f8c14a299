/** Lets work run side by side, or alone once everything that came before it has finished. First come, first served. */
export class Turnstile {
  #lastAlone: Promise<unknown> = Promise.resolve();
  readonly #together = new Set<Promise<unknown>>();

  together<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#lastAlone.then(work);
    const finished: Promise<unknown> = result.catch(() => undefined).then(() => this.#together.delete(finished));
    this.#together.add(finished);
    return result;
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.#lastAlone, ...this.#together]).then(work);
    this.#lastAlone = result.catch(() => undefined);
    return result;
  }
}
