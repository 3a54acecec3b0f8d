"""Measures against the physiology that the simulator planted."""

import pytest

from tests.workspaces import query

pytestmark = pytest.mark.slow


def test_critical_power_is_within_three_per_cent_of_the_planted_one(simulated_squad):
    workspace, truth = simulated_squad
    tests = truth.efforts[truth.efforts.is_maximal].merge(truth.days, on=["rider", "day"])
    planted = tests.groupby("rider")[["critical_power_w", "w_prime_j"]].max()
    fitted = query(
        workspace.root,
        "select rider, critical_power_w, w_prime_kj from marts.critical_power "
        "join marts.as_of on day = as_of_date",
    )
    assert len(fitted) == 3
    for rider, critical_power_w, w_prime_kj in fitted:
        assert critical_power_w == pytest.approx(planted.critical_power_w[rider], rel=0.03)
        assert w_prime_kj == pytest.approx(planted.w_prime_j[rider] / 1000, rel=0.15)


def test_durability_recovers_the_planted_loss_per_kilojoule(simulated_squad):
    workspace, truth = simulated_squad
    tests = truth.efforts[truth.efforts.kind == "durability test"]
    assert tests.rider.nunique() == 3
    for (rider, source_file, duration_s), _ in tests.groupby(
        ["rider", "source_file", "duration_s"]
    ):
        power_w = dict(
            query(
                workspace.root,
                "select prior_work_kj, power_w from marts.durability "
                "join marts.rides using (ride_id) where source_file = ? and duration_s = ?",
                source_file,
                int(duration_s),
            )
        )
        for work_kj in (1000, 2000, 3000):
            planted_loss = truth.riders[rider].loss_per_kj * work_kj
            assert 1 - power_w[work_kj] / power_w[0] == pytest.approx(planted_loss, abs=0.01)
