export { lapseError } from "./batch/batch-results.ts";
export { findQuote } from "./check/find-quote.ts";
export { Estimator } from "./cost/estimator.ts";
export { formatCost, lookUpPrice, type Price } from "./cost/price.ts";
export { Spending } from "./cost/spending.ts";
export { addUsage, NO_USAGE } from "./cost/usage.ts";
export { nameOf, type SourceFile } from "./folder/folder-pass.ts";
export { type FolderEstimate, type FolderJob, FolderRun } from "./folder/folder-run.ts";
export { isArchiveName, openArchive, withPasswords } from "./folder/open-archive.ts";
export { Tally } from "./folder/tally.ts";
export {
  chooseEndpoint,
  type Endpoint,
  requireKey,
  upstreamEndpoint,
} from "./providers/choose-endpoint.ts";
export { openProvider } from "./providers/open-provider.ts";
export { paceOf, probeSlots, probeWindow } from "./providers/probe-server.ts";
export { answerOf, askFiles, type FileToAsk, type Pace } from "./question/ask-files.ts";
export type { Call, Outcome, Sender } from "./question/call.ts";
export { conclude, failure, type Reading } from "./question/conclude.ts";
export { type Inquiry, replyLimitOf } from "./question/inquiry.ts";
export { Planner, type PlanningTools } from "./question/planner.ts";
export {
  type CacheMarks,
  cacheMarkOf,
  type Prompt,
  questionRequest,
  readInstructions,
  splitQuestions,
} from "./question/question-request.ts";
export { type KeptReply, type ReplyStore, rememberReplies } from "./question/remember-replies.ts";
export { type AnswerCheck, createAnswerCheck, type JsonSchema } from "./question/reply-format.ts";
export { questionIdentity } from "./questions/question-identity.ts";
export { readGrid } from "./questions/read-grid.ts";
export { readQuestions } from "./questions/read-questions.ts";
export { readLines, readValues } from "./read-lines.ts";
export { plainAnswerOf } from "./reply/plain-answer.ts";
export { readClaim } from "./reply/read-claim.ts";
export type { Reply } from "./reply/read-response.ts";
export { type ResultLine, readResultLine } from "./reply/read-result-line.ts";
export { groupRows, type Row } from "./rows/group-rows.ts";
export { DirectSender, type Post } from "./sending/direct-sender.ts";
export { type Model, openModel, probeEndpoint } from "./sending/open-model.ts";
export type { ChatBody } from "./sending/plain-call.ts";
export { Refusal } from "./sending/refusal.ts";
export { remedyFor } from "./sending/remedy.ts";
export { Throttle } from "./sending/throttle.ts";
export type { Lines } from "./table/cells.ts";
export { BYTE_ORDER_MARK, csvOf, unguarded, writeCsv } from "./table/csv.ts";
export { writeXlsx } from "./table/xlsx.ts";
