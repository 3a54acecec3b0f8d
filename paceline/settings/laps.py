"""Settings of the laps step."""

from pydantic import BaseModel


class LapsSettings(BaseModel):
    pass
