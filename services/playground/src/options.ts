/** What the page calls each option of the API, and its values. */
export const OPTIONS = {
  ocr: { label: "OCR", names: { auto: "Where needed", off: "Never", force: "Every page" } },
  on_error: { label: "Unreadable file", names: { fail: "Fail the call", notice: "Leave a note" } },
  overflow: {
    label: "If it does not fit",
    names: { cut: "Keep the start", relevant: "Keep what is relevant", split: "Split into parts" },
  },
  pictures: {
    label: "Pictures",
    names: { note: "Mark their place", ocr: "Read their text", attach: "Attach them" },
  },
} as const;

export const LABELS = {
  max_input_tokens: "Token budget",
  context_window: "Context window",
  query: "Search for",
  pages: "Pages or slides",
  sheets: "Sheets",
  password: "Password",
  encoding: "Encoding",
  max_cost: "Spending limit",
  max_tokens: "Longest reply",
  questions: "Questions",
  model: "Model",
  target: "Target",
  file_url: "File URL",
} as const;
