"""A file as the files that it holds. Nothing is ever written under a member's name."""

import errno
import gzip
import io
import re
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from paceline.ingest.formats import read_recording
from paceline.ingest.recording import Kind, Recording, UnreadableError
from paceline.settings.ingest import IngestSettings

GZIP, ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
CHUNK = 1 << 16
NESTED_IN_MEMORY = 32 << 20
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/.]|~\$)|(^|/)(thumbs\.db|desktop\.ini)$", re.I)
_COPYING = {".part", ".partial", ".crdownload", ".filepart", ".download", ".tmp"}
_MEDIA = {".jpg", ".jpeg", ".png", ".gif", ".heic", ".webp", ".mp4", ".mov", ".avi", ".m4v"}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".xls", ".xlsx", ".ods", ".odt", ".pptx", ".kmz", ".html"}
# What zipfile raises for a damaged, encrypted or exotically compressed member.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)

Found = tuple[str, Recording | UnreadableError]


@dataclass(frozen=True)
class Share:
    """Every `of`th member of an archive from the `index`th, so that workers can split it."""

    index: int = 0
    of: int = 1


WHOLE = Share()


def never_read(name: str) -> str | None:
    """Why a file of this name is not even opened."""
    suffix = PurePosixPath(name).suffix.lower()
    if _LITTER.search(name):
        return "A hidden or system file."
    if suffix in _COPYING:
        return "A temporary file of a copy or download."
    if suffix in _MEDIA:
        return "A photo or video."
    return "A document, not a ride file." if suffix in _DOCUMENTS else None


class _PastLimitError(UnreadableError):
    """Ends the whole archive, not only the member at hand."""


class Unpacker:
    def __init__(self, limits: IngestSettings, scratch: Path | None = None) -> None:
        """`scratch` holds a large nested archive, namelessly, while it is read."""
        self.limits, self.scratch = limits, scratch
        self.bytes_left = limits.max_archive_gb * 2**30
        self.members_left = limits.max_archive_members

    def read(self, name: str, file: IO[bytes], share: Share = WHOLE) -> Iterator[Found]:
        """An archive comes after its members. A failure is yielded, so the rest carry on."""
        try:
            yield from self._read(name, file, 0, share)
        except UnreadableError as error:
            yield name, error

    def _read(self, name: str, file: IO[bytes], depth: int, share: Share) -> Iterator[Found]:
        head = file.read(4)
        if head in ZIP or name.lower().endswith(".zip"):
            yield from self._archive(name, file, head, depth, share)
            return
        data, damage = self._content(head, file)
        own_name = re.sub(r"(?i)(\.gz)+$", "", PurePosixPath(name).name)
        try:
            recording = read_recording(own_name, data, self.limits)
        except (UnreadableError, MemoryError):
            raise
        except BaseException as error:
            # A Rust panic is no Exception. Whatever one file's bytes cause stays with that file.
            if isinstance(error, KeyboardInterrupt | SystemExit):
                raise
            raise UnreadableError(f"The decoder failed: {error!r}.") from error
        if damage and not recording.records and recording.format in ("", "csv"):
            raise UnreadableError(f"{damage} Copy or export it again.")
        yield name, replace(recording, damage=damage or recording.damage)

    def _content(self, head: bytes, file: IO[bytes]) -> tuple[bytes, str | None]:
        """The bytes inside any gzip layers, as far as those are whole."""
        most = self.limits.max_file_mb * 2**20
        data, damage = b"".join(self._capped(_chunks(head, file), most)), None
        for _ in range(self.limits.max_archive_depth):
            if not data.startswith(GZIP):
                break
            chunks: list[bytes] = []
            try:
                chunks += self._capped(_inflate(data), most)
            except (zlib.error, EOFError, gzip.BadGzipFile):
                damage = "Its gzip packing is cut off or corrupt."
            data = b"".join(chunks)
        return data, damage

    def _capped(self, chunks: Iterator[bytes], most: float) -> Iterator[bytes]:
        for chunk in chunks:
            most -= len(chunk)
            self.bytes_left -= len(chunk)
            self._check_size(0)
            if most < 0:
                raise UnreadableError(
                    f"Larger than {self.limits.max_file_mb} MB unpacked, which no ride is. "
                    "To read it, raise `max_file_mb` in paceline.toml."
                )
            yield chunk

    def _check_size(self, coming: int) -> None:
        if coming > self.bytes_left:
            raise _PastLimitError(
                f"It unpacks to more than {self.limits.max_archive_gb:g} GB. "
                "Split it, or raise `max_archive_gb` in paceline.toml."
            )

    def _archive(
        self, name: str, file: IO[bytes], head: bytes, depth: int, share: Share
    ) -> Iterator[Found]:
        if depth >= self.limits.max_archive_depth:
            raise UnreadableError(
                f"Archives are nested more than {self.limits.max_archive_depth} deep. "
                "Unpack it, or raise `max_archive_depth` in paceline.toml."
            )
        with tempfile.SpooledTemporaryFile(NESTED_IN_MEMORY, dir=self.scratch) as copy:
            if depth:  # seeking inside a compressed member would unpack it again and again
                for chunk in self._capped(_chunks(head, file), self.bytes_left):
                    copy.write(chunk)
            try:
                archive = zipfile.ZipFile(copy if depth else file)
            except (*_BAD_ZIP, OSError) as error:
                raise UnreadableError(
                    "Not a whole zip archive. If it is still being copied, the next run reads "
                    "it; otherwise download it again."
                ) from error
            members = [member for member in archive.infolist() if not member.is_dir()]
            self._check_contents(members)
            named = list(zip(_unique_names(members), members, strict=True))
            for member_name, member in named[share.index :: share.of]:
                open_member = partial(archive.open, member)
                yield from self._member(f"{name}/{member_name}", member_name, open_member, depth)
        yield name, Recording("zip", Kind.ARCHIVE, reason=f"An archive of {len(members):,} files.")

    def _check_contents(self, members: list[zipfile.ZipInfo]) -> None:
        self._check_size(sum(m.file_size for m in members if not never_read(m.filename)))
        self.members_left -= len(members)
        if self.members_left < 0:
            raise _PastLimitError(
                f"It holds more than {self.limits.max_archive_members:,} files. "
                "Split it, or raise `max_archive_members` in paceline.toml."
            )

    def _member(
        self, name: str, inside: str, open_member: Callable[[], IO[bytes]], depth: int
    ) -> Iterator[Found]:
        if reason := never_read(inside):
            yield name, Recording("", Kind.NOT_ACTIVITY, reason=reason)
            return
        try:
            with open_member() as file:
                yield from self._read(name, file, depth + 1, WHOLE)
        except _PastLimitError:
            raise
        except UnreadableError as error:
            yield name, error
        except (*_BAD_ZIP, OSError) as error:
            if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
                raise  # the disk, not the archive
            why = "has a password" if "encrypted" in str(error) else "is damaged"
            yield name, UnreadableError(f"This member of the archive {why}. Unpack it yourself.")


def _chunks(head: bytes, file: IO[bytes]) -> Iterator[bytes]:
    yield head
    yield from iter(partial(file.read, 16 * CHUNK), b"")


def _inflate(data: bytes) -> Iterator[bytes]:
    """In small steps, so that what comes before any damage is kept."""
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        yield from iter(partial(file.read1, CHUNK), b"")


def _unique_names(members: list[zipfile.ZipInfo]) -> Iterator[str]:
    """Zip allows two members of one name, and names that climb out of their folder."""
    seen: Counter[str] = Counter()
    for member in members:
        parts = re.split(r"[/\\]", member.filename)
        name = "/".join(part for part in parts if part not in ("", ".", "..")) or "unnamed"
        seen[name] += 1
        folder, slash, own = name.rpartition("/")
        yield name if seen[name] == 1 else f"{folder}{slash}({seen[name]}) {own}"
