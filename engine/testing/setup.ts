import fc from 'fast-check';

// Seeded, so that a failure is the same on every machine. SEED and RUNS widen the search.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) });
