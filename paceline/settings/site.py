"""Settings of the site step."""

from pydantic import BaseModel


class SiteSettings(BaseModel):
    pass
