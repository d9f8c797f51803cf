"""Every link in the manual leads somewhere, and every page and picture has one that leads to it."""

import re
import unittest
from pathlib import Path

from manual import PAGES, SOURCE, prose_of


def links_of(page: Path) -> list[tuple[Path, str]]:
    """Each one's file and anchor. Links to other sites are not followed."""
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    parts = [target.partition("#") for target in targets if "://" not in target]
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in parts]


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Links(unittest.TestCase):
    def test_each_leads_somewhere(self) -> None:
        for page in PAGES:
            for file, anchor in links_of(page):
                with self.subTest(page=page.name, file=file.name, anchor=anchor):
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(file))

    def test_the_readme_lists_every_page(self) -> None:
        listed = {file for file, _ in links_of(SOURCE / "README.md")}
        self.assertEqual(set(SOURCE.glob("docs/*.md")) - listed, set())

    def test_every_picture_is_used(self) -> None:
        used = {file for page in PAGES for file, _ in links_of(page)}
        self.assertEqual(set(SOURCE.glob("docs/images/*")) - used, set())


if __name__ == "__main__":
    unittest.main()
