"""Settings of the ingest step."""

from pydantic import BaseModel


class IngestSettings(BaseModel):
    pass
