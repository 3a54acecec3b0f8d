import os
import signal
import subprocess
import sys
import threading

import pytest

from paceline import folders
from paceline.folders import mirror, read_folder, replacing, write_folder


def publish(site, version):
    with replacing(site) as draft:
        write_folder(draft, {"index.html": version, "riders/index.html": version})


def test_a_reader_never_finds_the_folder_missing(tmp_path):
    site = tmp_path / "site"
    publish(site, b"0")
    publisher = threading.Thread(target=lambda: [publish(site, b"%d" % n) for n in range(300)])
    publisher.start()
    misses = 0
    while publisher.is_alive():
        misses += not site.is_dir()
    assert misses == 0
    assert read_folder(site, "**/*") == {"index.html": b"299", "riders/index.html": b"299"}


def test_a_failure_leaves_the_old_folder_and_no_draft(tmp_path):
    site = tmp_path / "site"
    publish(site, b"old")
    with pytest.raises(RuntimeError), replacing(site) as draft:
        (draft / "index.html").write_text("half")
        raise RuntimeError
    assert (site / "index.html").read_text() == "old"
    assert list(tmp_path.iterdir()) == [site]


def test_a_kill_leaves_the_old_folder_and_the_next_run_tidies_up(tmp_path):
    site = tmp_path / "site"
    publish(site, b"old")
    script = (
        "import os, pathlib, sys; from paceline.folders import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as draft:\n"
        "    (draft / 'index.html').write_text('half'); os.kill(os.getpid(), 9)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    killed = subprocess.run([sys.executable, "-c", script, site], env=environment)
    assert killed.returncode == -signal.SIGKILL
    assert (site / "index.html").read_text() == "old"
    publish(site, b"new")
    assert list(tmp_path.iterdir()) == [site]


def test_a_drive_that_cannot_exchange_folders_still_gets_the_new_one(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "_exchange", lambda one, other: False)
    publish(tmp_path / "site", b"old")
    publish(tmp_path / "site", b"new")
    assert read_folder(tmp_path, "*/index.html") == {"site/index.html": b"new"}


def test_hidden_files_are_not_read(tmp_path):
    write_folder(tmp_path, {"a.md": b"a", ".a.md.swp": b"", ".git/b.md": b""})
    assert read_folder(tmp_path, "**/*") == {"a.md": b"a"}


def test_a_mirror_holds_nothing_else_and_leaves_an_unchanged_file_alone(tmp_path):
    mirror(tmp_path, {"same": b"1", "deep/gone": b"2", "edited": b"3"})
    inode = (tmp_path / "same").stat().st_ino
    mirror(tmp_path, {"same": b"1", "edited": b"4"})
    assert read_folder(tmp_path, "**/*") == {"same": b"1", "edited": b"4"}
    assert (tmp_path / "same").stat().st_ino == inode
