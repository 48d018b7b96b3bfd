import process from 'node:process';

/**
 * Moves `Date` by so many milliseconds, and lets it run on. A browser gets this function as text, so it may use nothing around it.
 * @param {number} shift
 */
export function shiftClock(shift) {
  const RealDate = (globalThis.RealDate ??= Date);
  const now = () => RealDate.now() + shift;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, parts, target) => Reflect.construct(RealDate, parts.length > 0 ? parts : [now()], target),
    get: (_, key) => (key === 'now' ? now : RealDate[key]),
  });
}

// A server loads this file through `--import`.
if (process.env.CLOCK_SHIFT) shiftClock(Number(process.env.CLOCK_SHIFT));
