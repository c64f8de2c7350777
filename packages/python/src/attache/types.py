"""What the server takes and gives. Each field is described in its reference, at `/docs`."""

from typing import Any, Literal, NotRequired, TypedDict

Target = Literal[
    "openai",
    "openai-responses",
    "openai-compatible",
    "anthropic",
    "gemini",
    "bedrock",
    "mistral",
    "cohere",
    "ollama",
    "aisuite",
]


class Options(TypedDict, total=False):
    on_error: Literal["fail", "notice"]
    max_input_tokens: int
    max_file_tokens: int
    ocr: Literal["auto", "off", "force"]
    ocr_languages: str
    overflow: Literal["cut", "relevant", "split"]
    query: str
    context_window: int | Literal["auto"]
    chunk_tokens: int
    pictures: Literal["note", "ocr", "attach"]
    cache: bool
    inline_images: bool


class FileFields(TypedDict, total=False):
    filename: str
    pages: str
    sheets: list[str]
    password: str
    encoding: str


class ParseFields(FileFields, total=False):
    options: Options


class BatchSettings(TypedDict, total=False):
    name: str
    target: Target
    options: Options
    webhook_url: str
    metadata: dict[str, Any]


ValueType = Literal["text", "number", "date", "yes_no", "choice"]
QuestionType = Literal["text", "number", "date", "yes_no", "choice", "list", "records"]
Rows = Literal["files", "folders", "all"]


class Field(TypedDict):
    name: str
    type: NotRequired[ValueType]
    unit: NotRequired[str]
    choices: NotRequired[list[str]]


class Question(TypedDict):
    name: NotRequired[str]
    question: str
    type: NotRequired[QuestionType]
    unit: NotRequired[str]
    choices: NotRequired[list[str]]
    fields: NotRequired[list[Field]]
    schema: NotRequired[dict[str, Any]]


class QuestionList(TypedDict):
    questions: list[Question]


class Opening(TypedDict, total=False):
    password: str
    encoding: str


class QuestionSettings(BatchSettings, Opening, total=False):
    rows: Rows
    questions_per_call: int
    keep_files: bool
    file_settings: dict[str, Opening]
    system: str
    schema: dict[str, Any]
    max_tokens: int


class WarningInfo(TypedDict):
    code: str
    message: str
    param: NotRequired[str]


class ErrorInfo(TypedDict):
    type: str
    code: str
    message: str
    param: str | None


class Box(TypedDict):
    page: int
    x: float
    y: float
    width: float
    height: float


class Location(TypedDict, total=False):
    file: str
    page: int
    end_page: int
    slide: int
    sheet: str
    cells: str
    headings: list[str]
    boxes: list[Box]


class Chunk(TypedDict):
    text: str
    tokens: int
    location: Location


class OcrPage(TypedDict):
    file: NotRequired[str]
    page: int
    confidence: float
    languages: NotRequired[list[str]]
    picture: NotRequired[bool]


class AttachmentReport(TypedDict):
    param: str
    filename: str
    format: str | None
    bytes: int | None
    sha256: str | None
    status: Literal["ok", "truncated", "failed"]
    cached: bool
    tokens: int
    warnings: list[WarningInfo]
    encoding: NotRequired[str]
    ocr: NotRequired[list[OcrPage]]
    kept: NotRequired[list[Location]]
    error: NotRequired[ErrorInfo]


class Section(TypedDict):
    kind: Literal["page", "slide", "sheet", "body"]
    number: NotRequired[int]
    name: NotRequired[str]
    file: NotRequired[str]
    tokens: int


class ParsedFile(AttachmentReport):
    sections: list[Section]
    text: str
    chunks: NotRequired[list[Chunk]]
    document: NotRequired[dict[str, Any]]


class PreparedPart(TypedDict):
    request: dict[str, Any]
    attachments: list[AttachmentReport]
    input_tokens: int


class PreparedRequest(TypedDict):
    target: Target
    model: str | None
    request: NotRequired[dict[str, Any]]
    parts: NotRequired[list[PreparedPart]]
    attachments: list[AttachmentReport]
    warnings: list[WarningInfo]
    input_tokens: int


class SucceededResult(PreparedRequest):
    custom_id: str
    status: Literal["succeeded"]


class FailedResult(TypedDict):
    custom_id: str
    status: Literal["failed"]
    error: ErrorInfo


BatchResult = SucceededResult | FailedResult


class Counts(TypedDict):
    total: int
    pending: int
    succeeded: int
    failed: int


class Usage(TypedDict):
    calls: int
    input_tokens: int
    cached_tokens: int
    cache_write_tokens: int
    output_tokens: int
    cost: NotRequired[float]


class AnswerProgress(Counts):
    status: Literal["running", "completed", "stopped", "cancelled"]
    not_asked: int
    usage: Usage
    cost: float | None
    error: NotRequired[ErrorInfo]


class QuestionSummary(TypedDict):
    model: str
    files: int
    rows: int
    questions: int
    first_files: list[str]
    reading: Counts
    from_batch: NotRequired[str]


class Batch(TypedDict):
    id: str
    name: NotRequired[str]
    first_files: list[str]
    status: Literal["processing", "completed", "cancelled"]
    created_at: int
    expires_at: int
    retry_of: NotRequired[str]
    max_cost: NotRequired[float]
    requests: Counts
    attachments: Counts
    input_tokens: int
    truncated_requests: int
    warnings: list[WarningInfo]
    metadata: dict[str, Any] | None
    asked: NotRequired[QuestionSummary]
    answers: NotRequired[AnswerProgress]
    webhook_secret: NotRequired[str]


class BatchList(TypedDict):
    data: list[Batch]
    has_more: bool
    last_id: str | None


class ExportFile(TypedDict):
    name: str
    url: str
    requests: int
    bytes: int
    input_tokens: int
    target: Target
    model: str | None
    notes: NotRequired[list[str]]


class SkippedRequest(TypedDict):
    custom_id: str
    reason: str


class CollectFile(TypedDict):
    name: str
    url: str


class Cost(TypedDict):
    expected: float
    most: float


class BatchExport(TypedDict):
    files: list[ExportFile]
    skipped: list[SkippedRequest]
    collect: NotRequired[list[CollectFile]]
    cost: NotRequired[Cost | None]


class CallsEstimate(TypedDict):
    requests: int
    input_tokens: int
    cost: Cost | None


class Estimate(CallsEstimate):
    cells: NotRequired[int]
    deciding: NotRequired[CallsEstimate]
    repair: NotRequired[CallsEstimate]


class Span(TypedDict):
    file: NotRequired[int]
    section: int
    start: int
    end: int


class Evidence(TypedDict):
    quote: str
    text: str | None
    location: Location | None
    spans: NotRequired[list[Span]]
    item: NotRequired[int]
    column: NotRequired[str]
    scale: NotRequired[float]
    ocr: NotRequired[Literal[True]]


class Doubt(TypedDict):
    code: Literal[
        "no_quote",
        "quote_not_found",
        "quote_struck",
        "quote_too_short",
        "value_not_in_quote",
        "operand_not_in_quote",
        "ambiguous_value",
        "other_column",
        "other_row",
        "in_picture",
        "incomplete",
    ]
    message: str
    item: NotRequired[int]


class Unread(TypedDict):
    location: Location
    reason: str


class ReviewChange(TypedDict, total=False):
    answer: Any
    note: str
    confirmed: bool


class Review(TypedDict):
    answer: NotRequired[Any]
    note: NotRequired[str]
    confirmed: bool


class Finding(TypedDict):
    answer: Any
    quote: str | None
    location: Location | None
    spans: NotRequired[list[Span]]
    evidence: NotRequired[list[Evidence]]
    formula: NotRequired[str]
    doubts: NotRequired[list[Doubt]]


class Answer(Finding):
    custom_id: str
    file: str
    question: str
    name: NotRequired[str]
    type: NotRequired[QuestionType]
    model: NotRequired[str]
    status: Literal[
        "verified", "unverified", "conflict", "not_found", "not_found_in_excerpt", "failed"
    ]
    suggested: NotRequired[Evidence]
    unread: NotRequired[list[Unread]]
    candidates: NotRequired[list[Finding]]
    review: NotRequired[Review]
    usage: Usage
    warnings: NotRequired[list[WarningInfo]]
    error: NotRequired[ErrorInfo]


class PlainAnswer(TypedDict):
    custom_id: str
    status: Literal["answered", "failed"]
    answer: str | None
    response: Any
    usage: Usage
    error: NotRequired[ErrorInfo]


class SentCall(TypedDict):
    request: Any
    reply: str | None
    usage: Usage


class SentCalls(TypedDict):
    data: list[SentCall]


class Row(TypedDict):
    name: str
    files: list[int]


class FileState(TypedDict):
    status: Literal["pending", "read", "failed"]
    error: NotRequired[ErrorInfo]


class AskedSettings(TypedDict):
    rows: Rows
    keep_files: bool
    questions_per_call: NotRequired[int]
    system: NotRequired[str]
    max_tokens: NotRequired[int]
    target: Target
    options: Options


class BatchQuestions(TypedDict):
    model: str
    files: list[str]
    questions: list[str]
    columns: list[Question]
    rows: list[Row]
    file_states: list[FileState]
    settings: AskedSettings
