import { AttacheError, optionsSchema } from "@attache/protocol";

type Fields = Record<string, unknown>;

const OPTION_NAMES = new Set(Object.keys(optionsSchema.shape));
const JSON_FIELDS = ["schema", "file_settings", "export"];
const NESTED_NAME = /^(options|metadata)(?:\.(.+)|\[(.+)\])$/;

function jsonOf(name: string, value: unknown): unknown {
  try {
    return JSON.parse(String(value));
  } catch {
    throw new AttacheError("invalid_request", `${name} must be a JSON object.`, { param: name });
  }
}

function optionValue(name: string, value: unknown): unknown {
  // A question may well be a number, such as an order's.
  if (name === "query") return value;
  return /^(?:true|false|[1-9]\d*)$/.test(String(value)) ? JSON.parse(String(value)) : value;
}

/**
 * Query or form fields as the JSON body would give them. An option may stand alone (`ocr=off`),
 * under its group (`options.ocr=off`, `options[ocr]=off`) or in JSON (`options={"ocr":"off"}`).
 */
export function readQuery(query: Fields): Fields {
  const fields: Fields = {};
  const merge = (group: string, members: unknown) => {
    fields[group] = { ...(fields[group] as Fields), ...(members as Fields) };
  };
  for (const [name, value] of Object.entries(query)) {
    const [, group, dotted, bracketed] = NESTED_NAME.exec(name) ?? [];
    const member = dotted ?? bracketed ?? name;
    if (group === "metadata") merge(group, { [member]: value });
    else if (group || OPTION_NAMES.has(name))
      merge("options", { [member]: optionValue(member, value) });
    else if (name === "options" || name === "metadata") merge(name, jsonOf(name, value));
    else fields[name] = JSON_FIELDS.includes(name) ? jsonOf(name, value) : value;
  }
  return fields;
}
