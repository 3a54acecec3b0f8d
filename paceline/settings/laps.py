"""Settings of the laps step. The autoencoder's and the ranking's defaults are the paper's."""

from pydantic import BaseModel, Field, FiniteFloat


class LapsSettings(BaseModel):
    lap_clusters: int | None = Field(
        None, ge=2, description="Styles per route, given five laps for each. Else by stability."
    )
    lap_words: int = Field(64, ge=2, description="Words in a route's vocabulary, at most.")
    lap_train_stride: int = Field(5, ge=1, description="Steps between training windows.")
    lap_epochs: int = Field(20, ge=1, description="Passes over the training windows.")
    lap_seed: int = Field(0, ge=0, lt=2**31, description="Seed of everything random in a fit.")
    lap_stability_refits: int = Field(
        1, ge=0, description="Further fits from other seeds, for the consensus and its stability."
    )
    lap_speed_weight: FiniteFloat = Field(0.3, description="Weight of speed in a style's score.")
    lap_heart_rate_weight: FiniteFloat = Field(-0.3, description="Weight of heart rate in it.")
    lap_power_weight: FiniteFloat = Field(0.4, description="Weight of power in it.")
