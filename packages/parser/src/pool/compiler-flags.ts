/**
 * With V8's own settings, the optimising compiler takes up to a third of a parser's or a command's
 * CPU, for little gain. Node 20 also optimises sooner than pays; later versions lack that flag.
 */
export const COMPILER_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-turbo-loop-peeling",
  ...(process.versions.v8.startsWith("11.3.") ? ["--interrupt-budget=600000"] : []),
];
