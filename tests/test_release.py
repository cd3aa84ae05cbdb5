"""What a release publishes beside the archives. The "downloads" are local files."""

import hashlib
import random
import re
import tarfile
from importlib import metadata

import pytest

from tools.packaging import build, lgpl, notices, release
from tools.packaging.product import VERSION

TAG = f"v{VERSION}"


def test_the_list_names_each_lgpl_library_in_the_wheel_at_its_own_version(tmp_path):
    wheel = metadata.distribution("pygame-ce")
    native = [file.locate() for file in wheel.files if re.search(r"\.(so\b|dylib$|dll$)", file.name)]
    lgpl.write_list([(file.name, str(file), "BINARY") for file in native], tmp_path)
    listed = lgpl.read_list((tmp_path / lgpl.LIST_NAME).read_text("utf-8"))
    assert wheel.version in listed.pop(f"pygame-ce-{wheel.version}.tar.gz")
    libraries = {notices.library_name(file): file for file in native}
    assert len(listed) == len(libraries.keys() & lgpl.ARCHIVES.keys())
    for name, address in listed.items():
        library, version = re.match(r"(?:lib)?(\w+)-(\d+\.\d+\.\d+)\.tar\.", name).groups()
        assert version in address
        assert f"{version}\0".encode() in libraries[library].read_bytes()


def test_every_library_that_the_notices_put_under_the_lgpl_has_a_source():
    rows = [
        line.split("|") for line in (notices.ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8").splitlines()
    ]
    works = {row[1].strip() for row in rows if len(row) > 3 and "LGPL" in row[2]}
    first_names = {notices.LIBRARIES[work][0].split("|")[0] for work in works - {"pygame-ce"}}
    assert first_names == {*lgpl.ARCHIVES, *lgpl.WITH_PRISM}


def test_libxmp_comes_with_the_mit_licence_and_not_the_lgpl():
    texts = notices.find([("libxmp.dll", "libxmp.dll", "BINARY")])["libxmp"]
    text = "".join(file.read_text("utf-8") for file in texts)
    assert "Permission is hereby granted, free of charge" in text
    assert "GPL" not in text


@pytest.fixture
def dist(tmp_path):
    """A Linux and a Windows archive. Both list the source `shared`, and each lists one of its own."""
    (tmp_path / "noise").write_bytes(random.Random(1).randbytes(50_000))
    for name in ("shared", "linux", "windows"):
        with tarfile.open(tmp_path / f"{name}.tar.gz", "w:gz") as tar:
            tar.add(tmp_path / "noise", name)
    for system in ("linux", "windows"):
        (licences := tmp_path / system / "Spoons" / "licences").mkdir(parents=True)
        sources = [tmp_path / f"{name}.tar.gz" for name in ("shared", system)]
        (licences / lgpl.LIST_NAME).write_text("".join(f"{file.name} {file.as_uri()}\n" for file in sources))
        build.pack(licences.parent, system, "x86_64", tmp_path / "dist")
    return tmp_path / "dist"


def test_a_release_has_every_archives_sources_and_a_checksum_for_each_file(dist):
    release.prepare(TAG, dist)
    for name in ("shared", "linux", "windows"):
        assert (dist / f"source-{name}.tar.gz").read_bytes() == (dist.parent / f"{name}.tar.gz").read_bytes()
    sums = [line.split("  ") for line in (dist / release.CHECKSUMS).read_text().splitlines()]
    assert len(sums) == 5
    assert {name: digest for digest, name in sums} == {
        file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in dist.glob("*-*")
    }


@pytest.mark.parametrize("fault", ["missing", "an error page", "cut short"])
def test_a_source_that_cannot_be_had_stops_the_release(dist, fault):
    source = dist.parent / "shared.tar.gz"
    if fault == "missing":
        source.unlink()
    else:
        source.write_bytes(b"<html>Try later" if fault == "an error page" else source.read_bytes()[:30_000])
    with pytest.raises(SystemExit, match=r"shared\.tar\.gz"):
        release.prepare(TAG, dist)
    assert not (dist / release.CHECKSUMS).exists()


def test_a_tag_of_another_version_or_an_empty_folder_stops_the_release(dist, tmp_path):
    with pytest.raises(SystemExit, match="The tag is v0"):
        release.prepare("v0", dist)
    with pytest.raises(SystemExit, match="no archive"):
        release.prepare(TAG, tmp_path)
