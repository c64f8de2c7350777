import { type FileToPlace, type FittingTools, fitFiles, type Placement } from "@attache/excerpt";
import type { Conversation } from "../conversation.ts";
import { countableContent } from "../countable-content.ts";
import type { ImageInfo } from "../images/inspect-image.ts";
import { pictureRulesOf, refusedPlaces } from "./picture-rules.ts";

/** What a conversation refers to, once it is read. */
export interface ReadContent {
  files: FileToPlace[];
  /** What stands in for each file that could not be read. */
  notices: string[];
  images: ReadonlyMap<string, ImageInfo>;
}

export interface RequestTools extends FittingTools {
  /** A cheaper count, for a request without a budget. */
  estimate?: FittingTools["count"];
  /** The caller's own limit on a request's JSON. */
  mostBytes?: number;
}

/** One provider request to send. */
export interface FittedRequest {
  /** One for each of the files. */
  placements: Placement[];
  inputTokens: number;
}

const sumOf = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** Decides what is shown of each file: in one request, or under `overflow: "split"` in several. */
export async function fitRequest(
  conversation: Conversation,
  { files, notices, images }: ReadContent,
  tools: RequestTools,
): Promise<FittedRequest[]> {
  const { options, question, budgetSetBy: setBy } = conversation;
  const { max_input_tokens: total, max_file_tokens: perFile, overflow } = options;
  const { count, estimate = count, mostBytes = Infinity } = tools;
  const { texts, fixedTokens } = countableContent(conversation, images);
  const measure = (total ?? perFile) === undefined ? estimate : count;
  const spent = fixedTokens + sumOf(await measure([...texts, ...notices]));
  const questionTokens = overflow === "split" ? sumOf(await measure(question)) : 0;
  const query = options.query ?? question.join("\n");

  const attaches = options.pictures === "attach";
  const refused = attaches ? refusedPlaces(conversation) : undefined;
  const documents = files.map(({ document }) => document);
  const pictures = attaches
    ? pictureRulesOf(conversation, { documents, images: [...images.values()], spent, mostBytes })
    : undefined;
  const parts = await fitFiles(
    refused ? files.map((file) => ({ ...file, picturesRefused: refused.get(file.param) })) : files,
    { total, setBy, perFile, spent, overflow, query, questionTokens, pictures },
    tools,
  );
  return parts.map((placements) => ({
    placements,
    inputTokens: spent + sumOf(placements.map(({ tokens }) => tokens)),
  }));
}
