export { lapseError } from "./batch/batch-results.ts";
export {
  COLLECT_FILES,
  CSV_HEADERS,
  csvRowsOf,
  failureOfResult,
  type RequestFailure,
} from "./batch/collect-files.ts";
export { conclude, failure } from "./combine/conclude.ts";
export type { Reading } from "./combine/join-items.ts";
export { weigh } from "./combine/weigh.ts";
export { Estimator } from "./cost/estimator.ts";
export { formatCost, lookUpPrice } from "./cost/price.ts";
export { Spending } from "./cost/spending.ts";
export { addUsage, NO_USAGE } from "./cost/usage.ts";
export { clip, faultOf } from "./faults.ts";
export type { SourceFile } from "./folder/folder-rows.ts";
export { type FolderJob, FolderRun } from "./folder/folder-run.ts";
export {
  type ArchivedFile,
  isArchiveName,
  openArchive,
  withPasswords,
} from "./folder/open-archive.ts";
export { entryOf, once } from "./maps.ts";
export { answerOf, askRows, type RowToAsk } from "./plan/ask-rows.ts";
export { estimateRows, type RowsEstimate } from "./plan/estimate-rows.ts";
export { type Inquiry, replyLimitOf } from "./plan/inquiry.ts";
export { Planner } from "./plan/planner.ts";
export { sentCalls } from "./plan/sent-calls.ts";
export type { KeptCall, Shelf } from "./plan/shelf.ts";
export {
  type CacheMarks,
  cacheMarkOf,
  questionRequest,
} from "./prompt/question-request.ts";
export {
  chooseEndpoint,
  requireKey,
  upstreamEndpoint,
} from "./providers/choose-endpoint.ts";
export { type JsonSchema, validatorOf } from "./questions/answer-schema.ts";
export { questionIdentity } from "./questions/question-identity.ts";
export { readCorrection } from "./questions/read-correction.ts";
export { readGrid } from "./questions/read-grid.ts";
export { readQuestions } from "./questions/read-questions.ts";
export { readText } from "./questions/read-text.ts";
export { readLines, readValues } from "./read-lines.ts";
export { plainAnswerOf } from "./reply/plain-answer.ts";
export { readClaims } from "./reply/read-claims.ts";
export type { Reply } from "./reply/read-response.ts";
export { type ResultLine, readResultLine } from "./reply/read-result-line.ts";
export { groupRows, nameOf, type Row } from "./rows/group-rows.ts";
export { RowText } from "./rows/row-text.ts";
export { type Score, scoreAnswers } from "./score/score-answers.ts";
export type { Outcome, Sender } from "./sending/call.ts";
export { type Model, openModel, probeEndpoint } from "./sending/open-model.ts";
export { remedyFor } from "./sending/remedy.ts";
export { textOf as answerText } from "./table/cells.ts";
export { BYTE_ORDER_MARK, csvOf, unguarded, writeCsv } from "./table/csv.ts";
export { writeXlsx } from "./table/xlsx.ts";
