import express, { type Request, type Response, Router } from "express";
import {
  type Dialect,
  type Json,
  type ModelCall,
  type ModelReply,
  readCall,
  writeReply,
} from "./model-call.ts";

export interface StandInBatch {
  id: string;
  dialect: Dialect;
  records: { id: string; call: ModelCall }[];
  /** What its creator said of it. */
  fields: Json;
  /** From `BatchBehaviour.plan`. */
  plan: BatchPlan;
  polls: number;
  results?: Json[];
}

export interface BatchPlan {
  /** It expires after this many requests. */
  runs?: number;
  /** It is turned down whole, as OpenAI does past its cap on queued tokens. */
  error?: Json;
}

export interface BatchBehaviour {
  batches: StandInBatch[];
  reply(call: ModelCall): Promise<ModelReply>;
  /** Called once a batch exists. The answer to its creation waits for this. */
  plan(
    batch: StandInBatch,
    response: Response,
  ): BatchPlan | undefined | Promise<BatchPlan | undefined>;
}

const linesOf = (text: string): Json[] =>
  text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
const jsonl = (lines: Json[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

function resultLine(dialect: Dialect, id: string, [status, body]: [number, Json] | []): Json {
  if (dialect === "gemini")
    return status && (status === 200 ? { key: id, response: body } : { key: id, ...body });
  if (dialect === "anthropic") {
    const ran =
      status === 200 ? { type: "succeeded", message: body } : { type: "errored", error: body };
    return { custom_id: id, result: status ? ran : { type: "expired" } };
  }
  if (!status)
    return {
      custom_id: id,
      response: null,
      error: { code: "batch_expired", message: "Too late." },
    };
  return { custom_id: id, response: { status_code: status, body }, error: null };
}

/** The batch services of OpenAI, Anthropic and Gemini. A batch ends at its second poll, with its results reversed. */
export function batchRoutes(behaviour: BatchBehaviour): Router {
  const { batches } = behaviour;
  const files = new Map<string, string>();
  const raw = express.raw({ type: () => true, limit: "1gb" });
  const bodyOf = (request: Request): Json => JSON.parse(request.body.toString());
  const newestFirst = (...dialects: Dialect[]) =>
    batches.filter(({ dialect }) => dialects.includes(dialect)).reverse();
  const batchOf = ({ params }: Request) =>
    batches.find(({ id }) => id === params.id) as StandInBatch;
  function store(content: string): string {
    files.set(`file${files.size + 1}`, content);
    return `file${files.size}`;
  }

  async function create(
    response: Response,
    dialect: Dialect,
    lines: Json[],
    fields: Json,
  ): Promise<StandInBatch> {
    const records = lines.map((line) => ({
      id: line.custom_id ?? line.key,
      call: readCall(dialect, line.body ?? line.params ?? line.request, true),
    }));
    const batch: StandInBatch = {
      id: `batch${batches.length + 1}`,
      dialect,
      records,
      fields,
      plan: {},
      polls: 0,
    };
    batches.push(batch);
    batch.plan = (await behaviour.plan(batch, response)) ?? {};
    return batch;
  }

  async function poll(request: Request): Promise<StandInBatch> {
    const batch = batchOf(request);
    if (++batch.polls < 2 || batch.results) return batch;
    const { runs = Infinity, error } = batch.plan;
    const results: Json[] = [];
    for (const [at, { id, call }] of error ? [] : batch.records.entries()) {
      results.unshift(
        resultLine(
          batch.dialect,
          id,
          at < runs ? writeReply(call, await behaviour.reply(call)) : [],
        ),
      );
    }
    batch.results = results.filter(Boolean);
    const hasRun = (line: Json) => batch.dialect === "gemini" || line.response?.status_code === 200;
    files.set(`${batch.id}output`, jsonl(batch.results.filter(hasRun)));
    files.set(`${batch.id}errors`, jsonl(batch.results.filter((line) => !hasRun(line))));
    return batch;
  }

  function asOpenAi({ id, fields, results, plan }: StandInBatch): Json {
    const batch = { id, object: "batch", ...fields };
    if (!results) return { ...batch, status: "in_progress", request_counts: null };
    if (plan.error) return { ...batch, status: "failed", errors: { data: [plan.error] } };
    const status = plan.runs === undefined ? "completed" : "expired";
    return { ...batch, status, output_file_id: `${id}output`, error_file_id: `${id}errors` };
  }

  function asAnthropic({ id, records, results }: StandInBatch, request: Request): Json {
    return {
      id,
      processing_status: results ? "ended" : "in_progress",
      request_counts: {
        processing: results ? 0 : records.length,
        succeeded: results ? records.length : 0,
      },
      results_url: results && `http://${request.headers.host}/v1/messages/batches/${id}/results`,
    };
  }

  function asGemini({ id, fields, results, plan }: StandInBatch): Json {
    const ending = plan.runs === 0 ? "EXPIRED" : "SUCCEEDED";
    const output = results && plan.runs !== 0 ? { responsesFile: `files/${id}output` } : undefined;
    const state = `BATCH_STATE_${results ? ending : "RUNNING"}`;
    return { name: `batches/${id}`, metadata: { displayName: fields.displayName, state, output } };
  }

  return Router()
    .post("/v1/files", raw, async ({ body, headers }, response) => {
      const form = await new globalThis.Response(body, {
        headers: { "content-type": String(headers["content-type"]) },
      }).formData();
      response.json({
        id: store(await (form.get("file") as File).text()),
        purpose: form.get("purpose"),
      });
    })
    .get("/v1/files/:id/content", ({ params }, response) => response.send(files.get(params.id)))
    .delete(["/v1/files/:id", "/v1beta/files/:id"], (_request, response) => response.json({}))
    .post("/v1/batches", raw, async (request, response) => {
      const fields = bodyOf(request);
      const dialect = fields.endpoint === "/v1/responses" ? "responses" : "chat";
      const batch = await create(
        response,
        dialect,
        linesOf(String(files.get(fields.input_file_id))),
        fields,
      );
      if (!response.headersSent) response.json(asOpenAi(batch));
    })
    .get("/v1/batches", (_request, response) =>
      response.json({ data: newestFirst("chat", "responses").map(asOpenAi), has_more: false }),
    )
    .get("/v1/batches/:id", async (request, response) =>
      response.json(asOpenAi(await poll(request))),
    )

    .post("/v1/messages/batches", raw, async (request, response) => {
      const batch = await create(response, "anthropic", bodyOf(request).requests, {});
      if (!response.headersSent) response.json(asAnthropic(batch, request));
    })
    .get("/v1/messages/batches", (request, response) => {
      const data = newestFirst("anthropic").slice(0, Number(request.query.limit));
      response.json({ data: data.map((batch) => asAnthropic(batch, request)), has_more: false });
    })
    .get("/v1/messages/batches/:id", async (request, response) =>
      response.json(asAnthropic(await poll(request), request)),
    )
    .get("/v1/messages/batches/:id/results", (request, response) =>
      response.send(jsonl(batchOf(request).results ?? [])),
    )

    .post("/upload/v1beta/files", raw, ({ query, body, headers }, response) => {
      if (!query.upload_id)
        return response
          .set("x-goog-upload-url", `http://${headers.host}/upload/v1beta/files?upload_id=1`)
          .json({});
      return response
        .set("x-goog-upload-status", "final")
        .json({ file: { name: `files/${store(body.toString())}` } });
    })
    .post(/^\/v1beta\/models\/.*:batchGenerateContent$/, raw, async (request, response) => {
      const fields = bodyOf(request).batch;
      const content = String(files.get(fields.inputConfig.fileName.replace("files/", "")));
      const batch = await create(response, "gemini", linesOf(content), fields);
      if (!response.headersSent) response.json(asGemini(batch));
    })
    .get("/v1beta/batches", (_request, response) =>
      response.json({ operations: newestFirst("gemini").map(asGemini) }),
    )
    .get("/v1beta/batches/:id", async (request, response) =>
      response.json(asGemini(await poll(request))),
    )
    .get(/^\/v1beta\/files\/(.*):download$/, ({ params }, response) =>
      response.redirect(`/v1/files/${params[0]}/content`),
    );
}
