"""The window autoencoder. This is the only module of the step that imports torch."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from torch import nn

from ml.laps.model import Array
from paceline.settings import Settings

STATE_SIZE = 8
DENSE_SIZE = 128
FEATURES = 16
VALIDATION_SHARE = 0.2
PEAK_LEARNING_RATE = 0.005
# Few laps get smaller batches, so that 20 epochs still hold enough updates.
BATCHES_PER_EPOCH = 25
BATCH_SIZES = (16, 256)
INFERENCE_BATCH = 4096


class Autoencoder(nn.Module):
    """An LSTM per channel; their states, flattened, pass three dense layers and a read-out.

    The second dense layer is the bottleneck, and its output describes the window.
    """

    def __init__(self, channels: int, steps: int) -> None:
        super().__init__()
        self.lstms = nn.ModuleList(
            nn.LSTM(1, STATE_SIZE, batch_first=True) for _ in range(channels)
        )
        self.compress = nn.Sequential(
            nn.Linear(channels * steps * STATE_SIZE, DENSE_SIZE),
            nn.ReLU(),
            nn.Linear(DENSE_SIZE, FEATURES),
        )
        self.expand = nn.Sequential(
            nn.Linear(FEATURES, DENSE_SIZE), nn.ReLU(), nn.Linear(DENSE_SIZE, channels * steps)
        )

    def describe(self, windows: torch.Tensor) -> torch.Tensor:
        states = [lstm(windows[:, channel, :, None])[0] for channel, lstm in enumerate(self.lstms)]
        return self.compress(torch.stack(states, dim=1).flatten(1))

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        return self.expand(self.describe(windows)).view_as(windows)


@dataclass(frozen=True)
class Training:
    weights: dict[str, Array]
    training_loss: float
    validation_loss: float


def windows(lap: Array, steps: int, stride: int = 1) -> Array:
    """From (step, channel) to (window, channel, step)."""
    return sliding_window_view(lap, steps, axis=0)[::stride]


def split_laps(count: int, seed: int) -> tuple[Array, Array]:
    """By whole laps: windows overlap, so a split by window would validate on training data."""
    shuffled = np.random.default_rng(seed).permutation(count)
    held_out = max(round(count * VALIDATION_SHARE), 1)
    return shuffled[held_out:], shuffled[:held_out]


def train(laps: list[Array], settings: Settings, seed: int) -> Training:
    device, steps = _device(), settings.thresholds["lap_window_steps"]
    training, validation = (
        torch.from_numpy(
            np.concatenate([windows(laps[i], steps, settings.lap_train_stride) for i in part])
        ).to(device)
        for part in split_laps(len(laps), seed)
    )
    # Dask runs tasks in threads, which share torch's global generator: use one of our own.
    generator = torch.Generator().manual_seed(seed)
    network = Autoencoder(laps[0].shape[1], steps)
    _initialise(network, generator)
    network.to(device)

    batch_size = int(np.clip(len(training) // BATCHES_PER_EPOCH, *BATCH_SIZES))
    updates = settings.lap_epochs * -(-len(training) // batch_size)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_LEARNING_RATE, updates)
    for _ in range(settings.lap_epochs):
        for rows in torch.randperm(len(training), generator=generator).split(batch_size):
            batch = training[rows.to(device)]
            optimiser.zero_grad()
            nn.functional.mse_loss(network(batch), batch).backward()
            optimiser.step()
            schedule.step()
    weights = {name: value.cpu().numpy() for name, value in network.state_dict().items()}
    return Training(weights, _loss(network, training), _loss(network, validation))


@torch.inference_mode()
def encode(weights: dict[str, Array], laps: list[Array], steps: int) -> list[Array]:
    """The features of every window of each lap. Laps go one by one, so none affects another."""
    device = _device()
    network = Autoencoder(laps[0].shape[1], steps)
    network.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    network.to(device)
    return [
        network.describe(torch.tensor(windows(lap, steps), device=device)).cpu().numpy()
        for lap in laps
    ]


@torch.no_grad()
def _initialise(network: Autoencoder, generator: torch.Generator) -> None:
    """Torch's default: uniform within one over the root of a layer's width."""
    for layer in network.modules():
        width = layer.in_features if isinstance(layer, nn.Linear) else STATE_SIZE
        for parameter in layer.parameters(recurse=False):
            parameter.uniform_(-(width**-0.5), width**-0.5, generator=generator)


@torch.inference_mode()
def _loss(network: Autoencoder, examples: torch.Tensor) -> float:
    batches = examples.split(INFERENCE_BATCH)
    return (
        sum(float((network(batch) - batch).square().sum()) for batch in batches) / examples.numel()
    )


def _device() -> torch.device:
    """Tasks run side by side, so each keeps to one thread."""
    torch.set_num_threads(1)
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")
