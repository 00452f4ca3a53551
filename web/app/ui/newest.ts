/** For a drag: one call runs at a time, and of those that arrive meanwhile only the last follows. */
export function newestOnly<T>(action: (value: T) => Promise<unknown>): (value: T) => Promise<void> {
  let next: [T] | undefined;
  let running: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    while (next) {
      const [value] = next;
      next = undefined;
      // A refusal is shown by the lab.
      await Promise.allSettled([action(value)]);
    }
    running = undefined;
  };
  return (value) => {
    next = [value];
    return (running ??= drain());
  };
}
