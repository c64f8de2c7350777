import type { Conversation, ImagePart, MessageTurn } from "./conversation.ts";
import type { ImageInfo } from "./images/inspect-image.ts";
import { objectSchemaOf } from "./targets/render-parts.ts";
import { holdersOf } from "./turns.ts";

/** The role and the delimiters that a chat template puts around a message, call or tool. */
const FRAME_TOKENS = 4;
/** A blank line between two parts, and a token that it may split. */
const JOINT_TOKENS = 2;

const MIN_IMAGE_TOKENS = 85;
/** Providers scale a large image down to about this cost. */
const MAX_IMAGE_TOKENS = 1600;
const PIXELS_PER_TOKEN = 750;
/** The joints around a file's picture, or the notes and the message that move it out of a result. */
const BESIDE_PICTURE_TOKENS = 40;

export interface CountableContent {
  texts: string[];
  fixedTokens: number;
}

/** Everything that the model reads apart from the files: texts to count, and estimates. */
export function countableContent(
  conversation: Conversation,
  images: ReadonlyMap<string, ImageInfo>,
): CountableContent {
  const content: CountableContent = { texts: [], fixedTokens: 0 };
  for (const turn of conversation.turns) {
    for (const { parts } of holdersOf(turn)) {
      content.fixedTokens += FRAME_TOKENS + JOINT_TOKENS * Math.max(parts.length - 1, 0);
      for (const part of parts) {
        if (part.kind === "text") content.texts.push(part.text);
        if (part.kind === "image") content.fixedTokens += imageTokens(part, images);
      }
    }
    if (turn.role !== "tool") addBesideParts(content, turn);
  }
  addDefinitions(content, conversation);
  return content;
}

function addBesideParts(content: CountableContent, turn: MessageTurn): void {
  const { texts } = content;
  if (turn.name) texts.push(turn.name);
  if (turn.reasoning) texts.push(turn.reasoning);
  for (const { block } of turn.signed) {
    if (block.kind === "thinking") texts.push(block.text);
    if (block.kind === "item") texts.push(...block.summary);
  }
  for (const call of turn.calls) {
    texts.push(call.name, call.input ? JSON.stringify(call.input) : call.arguments);
    content.fixedTokens += FRAME_TOKENS;
  }
}

function addDefinitions(content: CountableContent, { tools, format }: Conversation): void {
  const { texts } = content;
  for (const tool of tools.functions) {
    texts.push(tool.name, JSON.stringify(objectSchemaOf(tool)));
    if (tool.description) texts.push(tool.description);
    content.fixedTokens += FRAME_TOKENS;
  }
  for (const tool of tools.native) texts.push(JSON.stringify(tool));
  if (format?.type !== "json_schema") return;
  texts.push(format.name, JSON.stringify(format.schema));
  if (format.description) texts.push(format.description);
}

function imageTokens(part: ImagePart, images: ReadonlyMap<string, ImageInfo>): number {
  if (part.detail === "low") return MIN_IMAGE_TOKENS;
  const image = images.get(part.reference.param);
  return image ? tokensByArea(image) : MAX_IMAGE_TOKENS;
}

function tokensByArea({ width, height }: ImageInfo): number {
  return Math.min(
    MIN_IMAGE_TOKENS + Math.ceil((width * height) / PIXELS_PER_TOKEN),
    MAX_IMAGE_TOKENS,
  );
}

export function tokensOfPicture(picture: ImageInfo): number {
  return tokensByArea(picture) + BESIDE_PICTURE_TOKENS;
}
