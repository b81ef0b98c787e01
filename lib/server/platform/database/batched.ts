import DataLoader from "dataloader";

/** Bounds how long one query holds a connection when a whole school's streams reload at once. */
export const MOST_AT_ONCE = 50;
/** A batch that is held up, as by a lock, does not keep the next waiting longer than this. */
const LONGEST_WAIT_MS = 20;

/**
 * Makes a function whose calls are gathered and run together, which saves round trips when a whole class plays. A call
 * goes at once if no batch is under way, and otherwise with all the others that came meanwhile. Nothing is cached.
 */
export function batched<Key, Value>(
  run: (keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  let underWay: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader<Key, Value>(
    (keys) => {
      const values = run(keys);
      underWay = new Promise((resolve) => {
        const timer = setTimeout(resolve, LONGEST_WAIT_MS);
        const over = (): void => resolve(clearTimeout(timer));
        values.then(over, over);
      });
      return values;
    },
    {
      cache: false,
      maxBatchSize: MOST_AT_ONCE,
      batchScheduleFn: (dispatch) => void underWay.then(() => setImmediate(dispatch)),
    },
  );
  return (key) => loader.load(key);
}
