/**
 * Remembers the latest answer for as long as the inputs are the same objects. Unlike `useMemo`, it serves every screen.
 */
export function latest<Inputs extends unknown[], Value>(
  make: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let known: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (!known?.inputs.every((input, index) => input === inputs[index])) known = { inputs, value: make(...inputs) };
    return known.value;
  };
}
