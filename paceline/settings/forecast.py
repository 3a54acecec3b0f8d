"""Settings of the forecast step."""

from pydantic import BaseModel


class ForecastSettings(BaseModel):
    pass
