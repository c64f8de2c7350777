import json

import schemathesis


@schemathesis.serializer("application/x-ndjson")
def write_line(_context, value):
    return value if isinstance(value, str | bytes) else json.dumps(value)
