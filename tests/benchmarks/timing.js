/** The value that `share` of the others lie below. */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

/** Milliseconds for each call, after as many calls to warm up. */
export function timesOf(action, calls) {
  return Array.from({ length: 2 * calls }, (_, index) => {
    const start = performance.now();
    action(index);
    return performance.now() - start;
  }).slice(calls);
}

export function report(name, times) {
  const cell = (share) => percentile(times, share).toPrecision(3).padStart(7);
  console.log(`${name.padEnd(48)} best ${cell(0)}  median ${cell(0.5)}  p95 ${cell(0.95)} ms`);
}
