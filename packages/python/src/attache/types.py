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


class QuestionSettings(BatchSettings, total=False):
    system: str
    schema: dict[str, Any]
    max_tokens: int
    password: str


class WarningInfo(TypedDict):
    code: str
    message: str
    param: NotRequired[str]


class ErrorInfo(TypedDict):
    type: str
    code: str
    message: str
    param: str | None


class Location(TypedDict, total=False):
    file: str
    page: int
    end_page: int
    slide: int
    sheet: str
    cells: str
    headings: list[str]


class Chunk(TypedDict):
    text: str
    tokens: int
    location: Location


class OcrPage(TypedDict):
    file: NotRequired[str]
    page: int
    confidence: float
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
    usage: Usage
    cost: float | None
    error: NotRequired[ErrorInfo]


class QuestionSummary(TypedDict):
    model: str
    files: int
    questions: int
    first_files: list[str]


class Batch(TypedDict):
    id: str
    name: NotRequired[str]
    first_files: list[str]
    status: Literal["processing", "completed", "cancelled"]
    created_at: int
    expires_at: int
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


class BatchExport(TypedDict):
    files: list[ExportFile]
    skipped: list[SkippedRequest]


class Cost(TypedDict):
    expected: float
    most: float


class Estimate(TypedDict):
    requests: int
    input_tokens: int
    cost: Cost | None


class Span(TypedDict):
    section: int
    start: int
    end: int


class Finding(TypedDict):
    answer: Any
    quote: str | None
    location: Location | None
    spans: NotRequired[list[Span]]


class Answer(Finding):
    custom_id: str
    file: str
    question: str
    status: Literal[
        "verified", "unverified", "conflict", "not_found", "not_found_in_excerpt", "failed"
    ]
    candidates: NotRequired[list[Finding]]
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
