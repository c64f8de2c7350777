import type { RankedFile, Ranking } from "@attache/excerpt";
import type { Section } from "@attache/protocol/core";

export interface CountTask {
  method: "count" | "estimate";
  texts: string[];
}

/** A Document's sections cross to the thread once. From then on, its number stands for it. */
export interface RankTask {
  method: "rank";
  files: RankedFile<{ number: number; sections?: Section[] }>[];
  query: string;
}

export type Task = CountTask | RankTask;
export type ResultOf<Asked extends Task> = Asked extends RankTask ? Ranking : number[];

export type ThreadRequest = { id: number; task: Task } | { forget: number };

export interface ThreadAnswer {
  id: number;
  result: ResultOf<Task>;
}
