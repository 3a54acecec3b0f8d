import numpy as np

from ml.laps.autoencoder import split_laps, windows


def test_windows_hold_each_channels_steps_at_the_stride():
    lap = np.column_stack([np.arange(22), -np.arange(22)])
    cut = windows(lap, steps=10, stride=5)
    assert cut[:, 0, 0].tolist() == [0, 5, 10]
    assert cut[1, 1].tolist() == list(range(-5, -15, -1))
    assert len(windows(lap, steps=10)) == 13


def test_a_fifth_of_the_laps_is_held_out_whole():
    training, validation = split_laps(50, seed=3)
    assert len(validation) == 10
    assert sorted([*training, *validation]) == list(range(50))
