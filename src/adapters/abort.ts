import { BackendError } from "./backend.ts";

export function abortedError(): BackendError {
  return new BackendError("aborted", "The call was cancelled before the adapter answered.");
}

/** Settles like `work`, or rejects as soon as `signal` aborts. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(abortedError());
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
