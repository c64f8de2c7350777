export type CountMethod = "count" | "estimate" | "estimateParts";

export interface CountRequest {
  id: number;
  method: CountMethod;
  texts: string[];
}

export interface CountAnswer {
  id: number;
  counts: number[];
}
