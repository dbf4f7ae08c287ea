"""Remakes the page's Hindi and Japanese fonts. It needs npm, and `pip install fonttools brotli`."""

import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

FONTS = Path(__file__).resolve().parent.parent / "src" / "three_card_hanabi" / "page" / "font"
BALOO, M_PLUS = "@fontsource-variable/baloo-2@5.3.0", "@fontsource/m-plus-rounded-1c@5.3.0"


def fetched(package: str, name: str, folder: str) -> bytes:
    packed = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
    with tarfile.open(Path(folder, packed.strip())) as archive:
        file = archive.extractfile(f"package/files/{name}")
        if not file:
            sys.exit(f"{package} has no {name}.")
        return file.read()


def everyday_japanese() -> str:
    """Kana, punctuation, and the 2,965 kanji of JIS level 1, which spell most names too."""
    rows = [*range(1, 6), *range(16, 48)]
    codes = (bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95))
    return "".join(code.decode("euc_jp", "ignore") for code in codes) + "\uff5e"


def main() -> None:
    with TemporaryDirectory() as folder:
        hindi = fetched(BALOO, "baloo-2-devanagari-wght-normal.woff2", folder)
        (FONTS / "hi.woff2").write_bytes(hindi)
        whole, letters = Path(folder, "whole.woff2"), Path(folder, "letters.txt")
        letters.write_text(everyday_japanese(), encoding="utf-8")
        for weight, name in {500: "ja.woff2", 700: "ja-bold.woff2"}.items():
            source = f"m-plus-rounded-1c-japanese-{weight}-normal.woff2"
            whole.write_bytes(fetched(M_PLUS, source, folder))
            subset = [sys.executable, "-m", "fontTools.subset", str(whole), "--no-hinting"]
            files = [f"--text-file={letters}", f"--output-file={FONTS / name}"]
            subprocess.run([*subset, *files, "--flavor=woff2"], check=True)


if __name__ == "__main__":
    main()
