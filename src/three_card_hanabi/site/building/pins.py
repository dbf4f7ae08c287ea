"""Other people's packages that the site ships, each by version and SHA-256."""

from typing import NamedTuple


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


# From npm. A wheel must be built for its Python and its platform.
PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"

FPDF2 = Pin("fpdf2", "2.9.0", "e57f9eb183a61bbfc1a16ccb3eb68654f9ef3de0d9a78e37015a0df2eb29ab89")

# From pip, by the part of the site that needs them.
WHEELS = {
    "game": [
        Pin("attrs", "26.1.0", "c647aa4a12dfbad9333ca4e71fe62ddc36f4e63b2d260a37a8b83d2f043ac309"),
        Pin("cattrs", "26.2.1", "a12aaa3453dc8f633a815293179f08b7421ed18d2575c459c3c736f840beac24"),
        Pin("polib", "1.2.0", "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d"),
        Pin(
            "typing_extensions",
            "4.16.0",
            "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
        ),
    ],
    "bots": [
        Pin(
            "numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
        ),
    ],
    "files": [
        Pin(
            "annotated_types",
            "0.8.0",
            "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
        ),
        Pin(
            "charset_normalizer",
            "3.5.3",
            "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
        ),
        Pin(
            "markdown_it_py",
            "4.4.0",
            "54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad",
        ),
        Pin("mdurl", "0.1.2", "84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8"),
        Pin(
            "pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
        ),
        Pin(
            "pydantic_core",
            "2.50.5",
            "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
        ),
        Pin(
            "typing_inspection",
            "0.4.5",
            "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
        ),
    ],
    "printing": [
        Pin(
            "fonttools",
            "4.69.1",
            "20e9dfac71694d9eeae48bb53c877bdf43b914794d69a769940728a1929cc835",
        ),
        FPDF2,
    ],
    "print-shaping": [
        Pin(
            "uharfbuzz",
            "0.57.0",
            "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
        ),
    ],
}
