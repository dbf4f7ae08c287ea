"""What `hanabi site` does when it cannot build. tests/browser/test_site.py plays what it builds."""

import subprocess
from pathlib import Path

import pytest

from three_card_hanabi import HanabiError
from three_card_hanabi.site.building import fetching
from three_card_hanabi.site.building.folder import write_site
from three_card_hanabi.site.building.parts import files_in
from three_card_hanabi.site.building.pins import Pin

SHA256_OF_NOTHING = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HANABI_SITE_CACHE", str(tmp_path / "cache"))


def site(version):
    return {f"hanabi-files/page-{version}/main.js": b"", "index.html": b'<html data-site="">'}


def test_a_missing_npm_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(HanabiError, match=r"needs npm.*Install Node\.js"):
        fetching.pyodide_files()


def test_a_failed_download_passes_on_what_pip_said(monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "", "No route to the index")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(HanabiError, match=r"pip could not fetch thing==1\. It said:\n  No route"):
        fetching.wheel_files([Pin("thing", "1", SHA256_OF_NOTHING)])


def test_a_package_with_another_hash_is_neither_used_nor_kept(monkeypatch):
    def download(command, failure):
        Path(command[command.index("--dest") + 1], "thing-1.whl").write_text("Something else")

    monkeypatch.setattr(fetching, "run", download)
    with pytest.raises(HanabiError, match=f"thing 1 .* not the pinned one.*{SHA256_OF_NOTHING}"):
        fetching.wheel_files([Pin("thing", "1", SHA256_OF_NOTHING)])
    assert not fetching.cache().exists()


def test_a_new_build_replaces_the_last_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_text("ours")
    write_site(tmp_path, site(1))
    write_site(tmp_path, site(2))
    assert files_in(tmp_path) == site(2) | {"CNAME": b"ours"}
    assert not (tmp_path / "hanabi-files" / "page-1").exists()


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("ours")
    with pytest.raises(HanabiError, match=r"already has index\.html"):
        write_site(tmp_path, site(1))
    assert files_in(tmp_path) == {"index.html": b"ours"}
