const PREFIX = 'presshaus.';

/** Small things that this browser remembers. Losing one, or failing to store it, costs no more than a click. */
export const localSettings = {
  get(key: string): unknown {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** Undefined removes it. */
  set(key: string, value: unknown): void {
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch (error) {
      console.warn(`Could not remember ${key}`, error);
    }
  },

  keys(start: string): string[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  },

  onChangeInOtherTab(key: string, listener: () => void): void {
    addEventListener('storage', (event) => {
      if (event.key === PREFIX + key) listener();
    });
  },
};
