/** Keeps the last result, for as long as the arguments are the same. */
export function remembering<Values extends unknown[], Result>(make: (...values: Values) => Result) {
  let last: { values: Values; result: Result } | undefined;
  return (...values: Values): Result => {
    if (!last?.values.every((value, index) => value === values[index]))
      last = { values, result: make(...values) };
    return last.result;
  };
}
