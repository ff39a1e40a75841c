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

// Gives a function that starts a task, if it is given one, and calls off the one before.
export function oneAtATime() {
  let running = new AbortController();
  return async (task) => {
    running.abort();
    const { signal } = (running = new AbortController());
    try {
      await task?.(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
}
