import { validate } from "@attache/protocol";
import type { NextFunction, Request, Response } from "express";
import { z } from "zod";
import type { BodyReader } from "../body/body-reader.ts";

const NOTHING = z.strictObject({});

/** The query's fields. Like a body's, one that the route does not know is refused. */
export function queryOf<Shape extends z.ZodRawShape>(
  request: Request,
  schema: z.ZodObject<Shape>,
): z.infer<z.ZodObject<Shape>> {
  return validate(schema.strict(), request.query) as z.infer<z.ZodObject<Shape>>;
}

export function noQuery<Params>(
  request: Request<Params>,
  _response: Response,
  next: NextFunction,
): void {
  validate(NOTHING, request.query);
  next();
}

/** For a route that takes no fields, in its query or its body. */
export function noFields(bodies: BodyReader) {
  return async <Params>(request: Request<Params>, response: Response, next: NextFunction) => {
    await bodyOf(bodies, [request as Request, response], NOTHING);
    noQuery(request, response, next);
  };
}

/** A JSON body, which may be left out. */
export async function bodyOf<Fields>(
  bodies: BodyReader,
  [request, response]: [Request, Response],
  schema: z.ZodType<Fields>,
): Promise<Fields> {
  const hasBody = request.get("transfer-encoding") || Number(request.get("content-length"));
  return validate(schema, hasBody ? await bodies.json(request, response) : {});
}
