"""The component reference says what the engine does."""

import runpy
import unittest

from manual import SOURCE, TENON


class Reference(unittest.TestCase):
    def test_is_current(self) -> None:
        generator = runpy.run_path(str(SOURCE / "tools/docs/components.py"))
        self.maxDiff = None
        self.assertEqual(generator["PAGE"].read_text(encoding="utf-8"), generator["make_page"](TENON),
                         "run python3 tools/docs/components.py")


if __name__ == "__main__":
    unittest.main()
