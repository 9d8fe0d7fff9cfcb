"""Where a copy of the site keeps its sources and its cache."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent.parent
COURSE = PACKAGE.with_name("regression_guide")
BUNDLED = COURSE / "content"  # a wheel carries mkdocs.yml, docs/ and snippets/ here
HOME = BUNDLED if BUNDLED.is_dir() else PACKAGE.parent.parent


@dataclass(frozen=True)
class Project:
    root: Path = HOME

    @property
    def config(self) -> Path:
        return self.root / "mkdocs.yml"

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def data(self) -> Path:
        return self.docs / "data"

    @property
    def snippets(self) -> Path:
        return self.root / "snippets"

    @property
    def cache(self) -> Path:
        if chosen := os.environ.get("GUIDE_CACHE"):
            return Path(chosen).resolve()
        return platformdirs.user_cache_path("regression-guide") if self.root == BUNDLED else self.root / ".cache"
