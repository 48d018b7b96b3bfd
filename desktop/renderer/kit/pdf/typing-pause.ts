const PAUSE_MS = 300;

let lastKey = -Infinity;
addEventListener('keydown', () => (lastKey = performance.now()), { capture: true });

/** Resolves once no key has been pressed for a moment. Work that would hold up a keystroke waits for it. */
export async function typingPause(): Promise<void> {
  while (performance.now() < lastKey + PAUSE_MS) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS / 3));
}
