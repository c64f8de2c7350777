// Tests send the requests to a server, and compare its answers with those given here.
import type {
  AttachmentReport,
  Batch,
  BatchExport,
  BatchResult,
  ChatRequest,
  FileObject,
  ParsedFile,
  PreparedRequest,
} from "@attache/protocol";

export const CSV = "Region,Growth\nNorth,12.5%\nSouth,-3.9%\n";
export const MARKDOWN = "| Region | Growth |\n| --- | --- |\n| North | 12.5% |\n| South | -3.9% |";
export const QUESTION = "Which region grew?";
export const MODEL = "gpt-5";

export const FILE: FileObject = { filename: "sales.csv", file_data: btoa(CSV) };

function askAbout(file: FileObject): ChatRequest {
  const content = [
    { type: "file", file },
    { type: "text", text: QUESTION },
  ] as const;
  return { model: MODEL, messages: [{ role: "user", content }] };
}

export const REQUEST = askAbout(FILE);
export const REQUEST_OF_FORM = askAbout({ file_url: "cid:" });
export const LINE = { custom_id: "sales-1", body: REQUEST };

const REPORT: AttachmentReport = {
  param: "messages[0].content[0]",
  filename: "sales.csv",
  format: "csv",
  bytes: CSV.length,
  sha256: "800efb67de6e4df243497dc1f5d65de36f849e5e28f2d49a9b0cc5d91b53d430",
  status: "ok",
  cached: false,
  tokens: 39,
  warnings: [],
  encoding: "utf-8",
};

export const PARSED: ParsedFile = {
  ...REPORT,
  param: "file",
  tokens: 28,
  sections: [{ kind: "body", tokens: 28 }],
  text: MARKDOWN,
};

export const PREPARED: PreparedRequest = {
  target: "openai",
  model: MODEL,
  request: {
    model: MODEL,
    messages: [
      {
        role: "user",
        content: [
          { type: "text", text: `<document name="sales.csv">\n${MARKDOWN}\n</document>` },
          { type: "text", text: QUESTION },
        ],
      },
    ],
  },
  attachments: [REPORT],
  warnings: [],
  input_tokens: 49,
};

export const RESULT: BatchResult = { custom_id: LINE.custom_id, status: "succeeded", ...PREPARED };

const PENDING = { total: 1, pending: 1, succeeded: 0, failed: 0 };
const SUCCEEDED = { ...PENDING, pending: 0, succeeded: 1 };
const FAILED = { ...PENDING, pending: 0, failed: 1 };

export const NEW_BATCH: Batch = {
  id: "batch_01a2af305e73e4273f4f6ac38662ec3f",
  first_files: ["contract.docx"],
  status: "processing",
  created_at: 1_798_200_000,
  expires_at: 1_798_804_800,
  requests: PENDING,
  attachments: PENDING,
  input_tokens: 0,
  truncated_requests: 0,
  warnings: [],
  metadata: null,
};

export const BATCH: Batch = {
  ...NEW_BATCH,
  status: "completed",
  requests: SUCCEEDED,
  attachments: SUCCEEDED,
  input_tokens: PREPARED.input_tokens,
};

export const CANCELLED_BATCH: Batch = {
  ...NEW_BATCH,
  status: "cancelled",
  requests: FAILED,
  attachments: FAILED,
};

export const EXPORTED_LINE = `${JSON.stringify({
  custom_id: LINE.custom_id,
  method: "POST",
  url: "/v1/chat/completions",
  body: PREPARED.request,
})}\n`;

export const EXPORT: BatchExport = {
  files: [
    {
      name: "openai-0001.jsonl",
      url: `/v1/batches/${BATCH.id}/export/openai-0001.jsonl`,
      requests: 1,
      bytes: EXPORTED_LINE.length,
      input_tokens: PREPARED.input_tokens,
      target: "openai",
      model: MODEL,
    },
  ],
  skipped: [],
};
