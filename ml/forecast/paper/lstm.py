"""An LSTM that reads a race day's pairs in order of date and answers for every duration."""

import numpy as np
import pandas as pd

from ml.forecast.evidence import DAY_DURATION, Fold
from ml.forecast.paper.pairs import FEWEST_DAYS, attributes_of, standardised

HIDDEN = 24
EPOCHS = 60


def lstm(fold: Fold) -> pd.DataFrame:
    import torch
    from torch.nn.utils.rnn import pack_sequence

    known = fold.pairs[fold.pairs.race_day_id.isin(fold.train.race_day_id)]
    asked = fold.pairs[fold.pairs.race_day_id.isin(fold.targets.race_day_id)]
    if asked.empty or known.race_day_id.nunique() < FEWEST_DAYS:
        return pd.DataFrame({"power_w": np.nan}, fold.targets.index)
    known_x, asked_x = standardised(attributes_of(known), attributes_of(asked))
    outcomes = fold.train.pivot(index="race_day_id", columns="duration_s", values="actual_w")
    log_power = outcomes.loc[np.unique(known.race_day_id)].apply(np.log)
    centre = log_power.mean()

    torch.set_num_threads(1)
    torch.manual_seed(fold.seed)
    memory = torch.nn.LSTM(known_x.shape[1], HIDDEN)
    head = torch.nn.Linear(HIDDEN, len(centre))

    def sequences(attributes: pd.DataFrame, race_day_id: pd.Series) -> object:
        days = [day.to_numpy(np.float32) for _, day in attributes.clip(-4, 4).groupby(race_day_id)]
        return pack_sequence([torch.tensor(day) for day in days], enforce_sorted=False)

    def answer(days: object) -> "torch.Tensor":
        _, (last_state, _) = memory(days)
        return 0.2 * head(last_state[0])

    days = sequences(known_x, known.race_day_id)
    wanted = torch.tensor((log_power - centre).to_numpy(np.float32))
    optimiser = torch.optim.Adam(
        [*memory.parameters(), *head.parameters()], 0.01, weight_decay=1e-3
    )
    for _ in range(EPOCHS):
        optimiser.zero_grad()
        (answer(days) - wanted)[~wanted.isnan()].abs().mean().backward()
        optimiser.step()

    offsets = answer(sequences(asked_x, asked.race_day_id)).detach().numpy()
    wide = pd.DataFrame(offsets, np.unique(asked.race_day_id), centre.index) + centre
    power_w = wide.stack().apply(np.exp).rename("power_w")
    return fold.targets.join(power_w, on=DAY_DURATION)[["power_w"]]
