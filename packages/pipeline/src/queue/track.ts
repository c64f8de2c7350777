/** Keeps a promise in a set until it settles. */
export function track<T>(pending: Set<Promise<unknown>>, promise: Promise<T>): Promise<T> {
  const done = () => pending.delete(promise);
  pending.add(promise);
  promise.then(done, done);
  return promise;
}
