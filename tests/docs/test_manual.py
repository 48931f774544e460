"""The reference is up to date, and every link in the manual leads somewhere."""

import re
from collections import Counter
from functools import cache

from testkit.docs import DOCS
from tools import reference

ROOT = DOCS.parent


def test_the_reference_is_what_the_code_gives():
    stored = {file.name: file.read_text("utf-8") for file in reference.FOLDER.iterdir()}
    generated = reference.pages()
    stale = sorted(name for name in {*stored, *generated} if stored.get(name) != generated.get(name))
    assert stale == [], "Run `make docs`."


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


@cache
def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{slug}-{n}" if n else slug for slug, count in counts.items() for n in range(count)}


def links(page):
    """The file and the anchor of each link or image that stays within the project."""
    for target in re.findall(r'(?:\]\(|src=")([^)"\s]+)', re.sub("`[^`\n]*`", "", prose(page))):
        path, _, anchor = target.partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page in (*ROOT.glob("*.md"), *DOCS.rglob("*.md"))
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_or_the_references_index_lists_every_page():
    listed = {file for index in (ROOT, reference.FOLDER) for file, _ in links(index / "README.md")}
    assert [page.name for page in DOCS.rglob("*.md") if page.resolve() not in listed] == []


def test_every_page_that_a_comment_names_exists():
    folders = ("src", "tests", "bench", "tools", "static/src", "static/tools")
    files = (file for folder in folders for file in (ROOT / folder).rglob("*"))
    missing = [
        f"{file.relative_to(ROOT)}: {page}"
        for file in files
        if file.suffix in (".py", ".ts", ".tsx")
        for page in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))
        if not (ROOT / page).exists()
    ]
    assert missing == []
