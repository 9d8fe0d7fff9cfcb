"""The one file that knows MkDocs: it hands MkDocs the pages and files that `site` builds."""

import logging
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from watchdog.observers.polling import PollingObserver

from coursekit import site
from coursekit.memory import Memory
from coursekit.ship.build import record
from coursekit.source.document import read_documents
from coursekit.source.faults import Fault, report
from coursekit.source.project import COURSE, PACKAGE, Project

THEME = PACKAGE / "theme"
log = logging.getLogger(f"mkdocs.plugins.{__name__}")


class NotebookFile(File):
    def is_documentation_page(self) -> bool:
        return True


def nav_order(nav: Any) -> list[str]:
    if isinstance(nav, str):
        return [nav]
    return [page for item in (nav.values() if isinstance(nav, dict) else nav or []) for page in nav_order(item)]


class GuidePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    serving = False
    memory: Memory | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this event makes MkDocs keep the plugin, and so its caches, from one rebuild to the next."""
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.project = Project(Path(config.config_file_path).resolve().parent)
        self.memory = self.memory or Memory(self.project)
        if not config.repo_url:
            config.edit_uri = None
        # MkDocs lists every file of a theme, and Material has thousands of icons. It joins in `on_env`, unlisted.
        self.templates, config.theme.dirs = [str(THEME), *config.theme.dirs], [str(THEME)]

    def on_files(self, files: Files, *, config: MkDocsConfig) -> Files:
        assert self.memory
        documents, unreadable = read_documents(self.project.docs)
        notebooks = {document.path for document in documents if document.cells}
        kept = []
        for file in files:  # the theme's own files are left out: its CSS is inlined and its scripts are not used
            if file.src_dir == config.docs_dir and file.inclusion != InclusionLevel.EXCLUDED:
                is_notebook = self.project.docs / file.src_uri in notebooks
                where = (file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls)
                kept.append(NotebookFile(*where) if is_notebook else file)
        addresses = {file.src_uri: "" if file.url == "./" else file.url for file in kept}
        listed = nav_order(config.nav)
        settings = site.Settings(
            {page: addresses[page] for page in listed if page in addresses} | addresses,
            config.markdown_extensions,
            config.mdx_configs,
            config.site_url or "",
        )
        config.markdown_extensions = []  # or MkDocs would set them all up again for each page that it is not converting
        self.built = site.Build(self.project, documents, settings, self.memory).run()
        self.built.faults += unreadable + [self.nav_fault(page) for page in listed if page not in addresses]
        if self.built.faults and not self.serving:
            raise PluginError(report(self.built.faults))
        if self.built.faults:
            log.error(report(self.built.faults))
        for name, source in self.built.files.items():
            origin: dict[str, Any] = {"abs_src_path": str(source)} if isinstance(source, Path) else {"content": source}
            kept.append(File.generated(config, name, **origin))
        return Files(kept)

    def nav_fault(self, page: str) -> Fault:
        line = self.project.config.read_text("utf-8").partition(page)[0].count("\n") + 1
        return Fault(self.project.config, line, f"the menu lists {page}, which is not in docs/")

    def on_page_read_source(self, *, page: Page, config: MkDocsConfig) -> str:
        return ""  # `site` has converted it already

    def on_page_content(self, html: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        built = self.built.pages.get(page.file.src_uri, site.Page("", []))
        page.toc = get_toc(built.headings)
        if built.headings:
            page.meta["title"] = built.headings[0]["name"]
        faults = "\n".join(str(fault) for fault in sorted(set(self.built.faults)))
        return f'<pre class="faults" role="alert">{escape(faults)}</pre>' * bool(faults) + built.html

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> None:
        env.loader = FileSystemLoader(self.templates)
        (templates := self.project.cache / "templates").mkdir(exist_ok=True)
        env.bytecode_cache = FileSystemBytecodeCache(str(templates))  # keyed on each template's source

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        return self.built.stylesheet.inlined(output)

    def on_post_template(self, output_content: str, *, template_name: str, config: MkDocsConfig) -> str:
        return self.built.stylesheet.inlined(output_content)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        Path(config.site_dir, "sitemap.xml.gz").unlink(missing_ok=True)  # it carries the date of the build
        if not self.serving:
            record(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Any) -> None:
        server.build_delay = 0.03
        watched = [config.docs_dir, config.config_file_path]
        for path in watched:
            server.unwatch(path)
        server.observer = PollingObserver(timeout=0.1)  # MkDocs looks only twice a second
        for path in [*watched, str(self.project.snippets), str(PACKAGE), str(COURSE)]:
            server.watch(path)

    def on_shutdown(self) -> None:
        if self.memory:
            self.memory.close()
