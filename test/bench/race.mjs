/** Repeats a call until `turnMs` is spent, and gives each time. `check` runs off the clock. */
export async function takeTurn(call, check, turnMs) {
  const times = [];
  const turnEnd = performance.now() + turnMs;
  do {
    const began = performance.now();
    let result = call();
    if (result instanceof Promise) result = await result;
    times.push(performance.now() - began);
    check(result);
  } while (performance.now() < turnEnd);
  return times;
}

/** The median time of each name. They take turns, so that a busy moment slows all alike. */
export async function interleave(names, rounds, turnOf) {
  const times = names.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) times[index].push(await turnOf(name));
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index].flat())]));
}

/** The median milliseconds of each of `calls`, by name. `check` sees every result and its name. */
export function race(calls, { check, rounds = 9, turnMs = 100 }) {
  return interleave(Object.keys(calls), rounds, (name) =>
    takeTurn(calls[name], (result) => check(result, name), turnMs),
  );
}

function median(values) {
  return values.sort((one, other) => one - other)[values.length >> 1];
}
