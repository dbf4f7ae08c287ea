"""What a designer does in the editor."""

import re


def unfold(phone, start):
    """A fold's name goes on to say what is in it."""
    phone.tap(re.compile(f"^{start}"))


def open_sheet(phone, content, name="mine.md"):
    unfold(phone, "Your variants")
    file = {"name": name, "mimeType": "text/markdown", "buffer": content}
    phone.page.get_by_label("Open a rule sheet").set_input_files(file)
