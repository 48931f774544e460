"""Writes every page, and deletes those that are no longer generated."""

from tools.reference import FOLDER, pages

generated = pages()
for file in FOLDER.glob("*.md"):
    if file.name not in generated:
        file.unlink()
for name, text in generated.items():
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
