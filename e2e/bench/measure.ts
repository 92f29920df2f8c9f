/** The value below which a share of the values lie. */
function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => quantile(values, 0.5);

export function report(name, ...cells) {
  console.log(
    `  ${name.padEnd(58)}${cells.map((cell) => String(typeof cell === 'number' ? Math.round(cell) : cell).padStart(14)).join('')}`,
  );
}

/** The median time of some work, in milliseconds. */
export function timed(work, runs = 5) {
  return median(
    Array.from({ length: runs }, (_, run) => {
      const start = performance.now();
      work(run);
      return performance.now() - start;
    }),
  );
}

/**
 * Does something many times with real input, and gives the median and 95th percentile of the longest gap between
 * frames from each input until three frames later. 17 is one frame.
 */
export async function frames(page, step, count = 40) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    const tick = (now) => {
      [window.longest, last] = [Math.max(window.longest, now - last), now];
      window.ticker = requestAnimationFrame(tick);
    };
    tick(last);
  });
  const gaps = [];
  for (let n = 0; n < count; n++) {
    await step(n);
    gaps.push(
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const { longest } = window;
        window.longest = 0;
        return longest;
      }),
    );
  }
  await page.evaluate(() => cancelAnimationFrame(window.ticker));
  return `${Math.round(median(gaps))} / ${Math.round(quantile(gaps, 0.95))}`;
}

/** The time in the page from the key press that `keys` makes until a condition, given as source text, holds. */
export async function until(app, keys, condition) {
  await app.page.evaluate(`window.took = new Promise((resolve) => {
    let start;
    addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), { capture: true, signal: AbortSignal.timeout(60000) });
    const poll = setInterval(() => {
      if (!(start && (${condition}))) return;
      clearInterval(poll);
      resolve(performance.now() - start);
    }, 1);
  }), undefined`);
  await app.keys(keys);
  return app.page.evaluate('window.took');
}
