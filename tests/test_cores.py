import os

import pytest

from cribbage.cores import usable_cores

OURS = "proc/self/cgroup"


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "20000 100000\n"}, 1),
        ({"cpu.max": "9900000 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({OURS: "0::/a/b\n", "a/b/cpu.max": "max 100000", "a/cpu.max": "300000 100000"}, 3),
        ({OURS: "0::/a/b\n", "a/b/cpu.max": "200000 100000", "a/cpu.max": "300000 100000"}, 2),
        ({OURS: "0::/a\n", "other/cpu.max": "100000 100000"}, 64),
        ({OURS: "0::/not/mounted\n", "cpu.max": "100000 100000"}, 1),
        (
            {
                OURS: "2:cpuset:/\n1:cpu,cpuacct:/a\n",
                "cpu/a/cpu.cfs_quota_us": "4",
                "cpu/a/cpu.cfs_period_us": "1",
            },
            4,
        ),
    ],
)
def test_cores_follow_the_containers_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    for name, text in files.items():
        path = tmp_path / (OURS if name == OURS else f"sys/fs/cgroup/{name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    assert usable_cores(tmp_path) == cores
