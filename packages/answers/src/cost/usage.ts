import type { Usage } from "@attache/protocol";

export const NO_USAGE: Usage = {
  calls: 0,
  input_tokens: 0,
  cached_tokens: 0,
  cache_write_tokens: 0,
  output_tokens: 0,
};

export function addUsage(left: Usage, right: Usage): Usage {
  const sum: Usage = {
    calls: left.calls + right.calls,
    input_tokens: left.input_tokens + right.input_tokens,
    cached_tokens: left.cached_tokens + right.cached_tokens,
    cache_write_tokens: left.cache_write_tokens + right.cache_write_tokens,
    output_tokens: left.output_tokens + right.output_tokens,
  };
  if ((left.cost ?? right.cost) !== undefined) {
    sum.cost = Math.round(((left.cost ?? 0) + (right.cost ?? 0)) * 1e10) / 1e10;
  }
  return sum;
}
