/** Makes a test of whether any of some causes differs from the last time that it was asked. */
export function watcher(): (...causes: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...causes) => {
    const hasChanged = causes.some((cause, place) => cause !== last[place]);
    last = causes;
    return hasChanged;
  };
}
