// Waiting that can be called off, so that a new game or a new question cleanly ends the old one.

export function until(signal, begin) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    const done = (value) => {
      signal.removeEventListener("abort", abort);
      resolve(value);
    };
    begin(done, reject);
  });
}

export const pause = (milliseconds, signal) => until(signal, (done) => setTimeout(done, milliseconds));

export const nextEvent = (target, type, signal) =>
  until(signal, (done) => target.addEventListener(type, done, { once: true, signal }));

export const forever = (signal) => until(signal, () => {});

// Settles as the first of the tasks does, and calls off the rest.
export async function firstOf(signal, ...tasks) {
  const settled = new AbortController();
  const during = AbortSignal.any([signal, settled.signal]);
  try {
    return await Promise.race(tasks.map((task) => task(during)));
  } finally {
    settled.abort();
  }
}

// Starting a task calls off the one before.
export class OneAtATime {
  #running = new AbortController();

  cancel() {
    this.#running.abort();
  }

  async start(task) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
