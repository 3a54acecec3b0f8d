"""Settings of the site step."""

from pydantic import BaseModel, Field, field_validator


class SiteSettings(BaseModel):
    team_name: str = Field("Paceline", description="The name at the top of every page.")
    simulated: bool = Field(False, description="Say on every page that the data is simulated.")
    base_path: str = Field(
        "",
        pattern=r"^/?([A-Za-z0-9_~-][A-Za-z0-9._~-]*/?)*$",
        description="The sub-path that the site is hosted under, such as /performance.",
    )

    @field_validator("base_path")
    @classmethod
    def _one_leading_slash(cls, path: str) -> str:
        return f"/{path.strip('/')}".rstrip("/")
