"""Settings of the ingest step: limits, all well above what a team brings."""

from pydantic import BaseModel, Field


class IngestSettings(BaseModel):
    max_file_mb: int = Field(
        default=256,
        gt=0,
        description="Largest ride or route file, once unpacked. Not for archives.",
    )
    max_archive_gb: float = Field(
        default=50,
        gt=0,
        description="Most that an archive may unpack to, nested archives included.",
    )
    max_archive_members: int = Field(
        default=500_000, gt=0, description="Most files in an archive, nested archives included."
    )
    max_archive_depth: int = Field(
        default=4, gt=0, description="Most levels of archives inside one another."
    )
    max_ride_records: int = Field(
        default=1_000_000, gt=0, description="Most records in one file: 11 days at one a second."
    )
