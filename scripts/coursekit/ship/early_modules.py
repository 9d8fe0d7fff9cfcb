"""The standard library's modules that come with each part of the browser's Python. The rest come when imported.

They are what `sys.modules` holds once a typical program has run, less those frozen into the interpreter.
tests/browser/test_run.py fails if one of the site's programs needs any other.
"""

WITH_PYTHON = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide _pyodide._base _pyodide._core_docs
    _pyodide._future_helper _pyodide._importhook _pyodide.docs_argspec _pyodide.docstring _pyodide.jsbind _ssl
    _weakrefset annotationlib ast asyncio asyncio.base_events asyncio.base_futures asyncio.base_subprocess
    asyncio.base_tasks asyncio.constants asyncio.coroutines asyncio.events asyncio.exceptions asyncio.format_helpers
    asyncio.futures asyncio.graph asyncio.locks asyncio.log asyncio.mixins asyncio.protocols asyncio.queues
    asyncio.runners asyncio.selector_events asyncio.sslproto asyncio.staggered asyncio.streams asyncio.subprocess
    asyncio.taskgroups asyncio.tasks asyncio.threads asyncio.timeouts asyncio.transports asyncio.trsock
    asyncio.unix_events base64 bisect bz2 codeop collections compression compression._common
    compression._common._streams compression.zstd compression.zstd._zstdfile concurrent concurrent.futures
    concurrent.futures._base contextlib contextvars copy copyreg csv dataclasses datetime decimal difflib dis
    encodings encodings.aliases encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_8
    encodings.utf_8_sig enum fnmatch fractions functools glob heapq importlib importlib._abc importlib.abc inspect
    json json.decoder json.encoder json.scanner keyword linecache locale logging lzma numbers opcode operator
    pathlib pathlib._os pyodide pyodide._package_loader pyodide._state pyodide.code pyodide.common pyodide.ffi
    pyodide.webloop random re re._casefix re._compiler re._constants re._parser reprlib selectors shutil signal
    socket ssl statistics string struct subprocess tempfile textwrap threading token tokenize traceback types typing
    warnings weakref zipfile zipfile._path zipfile._path.glob
"""
WITH_NUMPY = """
    _compat_pickle ctypes ctypes._endian gzip hmac ipaddress pickle platform secrets sysconfig urllib urllib.parse
"""
WITH_COURSE = "encodings.cp437 encodings.utf_16 encodings.utf_16_be encodings.utf_16_le"
