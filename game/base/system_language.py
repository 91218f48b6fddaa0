"""The languages that the system asks for. It needs only the standard library."""

import os
import sys
from contextlib import suppress


def system_tags() -> list[str]:
    """The most wanted first, written as it_IT.UTF-8 or as it-IT."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    tags.append(next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""))
    if sys.platform == "win32":
        import ctypes
        import locale

        interface = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        tags.append(locale.windows_locale.get(interface, ""))
    elif sys.platform == "darwin":
        with suppress(ImportError):  # before set-up there is only LANG, which Terminal sets
            from Foundation import NSLocale

            tags += map(str, NSLocale.preferredLanguages())
    return tags
