"""Gettext's .po files, and the names of languages."""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.resources.asset import Asset

MAX_BYTES = 16 * 2**20

_LOCALE = re.compile(r"([a-zA-Z]{2,3})((?:[-_][a-zA-Z0-9]{2,8})*)(?:[.@][-@\w]*)?")
_PLURAL_RULE = re.compile(r"\bplural\s*=\s*([^;]+)")
_PLACEHOLDER = re.compile(r"(?<!\{)\{(\w*)(?:[:!.\[][^{}]*)?\}")


class Translatable:
    """In `Annotated[str, Translatable]`, this marks a property or a field as text to translate.

    `showdown translations` lists the values that scenes and `data` files give it, also inside lists, dicts and records.
    """


def check_locale(name: str) -> str:
    """A language's code in its usual spelling, such as "pt_BR"."""
    if not (parts := _LOCALE.fullmatch(name.strip())):
        raise ValueError(f"'{name}' is not a language's code, such as de or pt_BR")
    rest = [part.title() if len(part) == 4 else part.upper() for part in re.findall("[a-zA-Z0-9]+", parts[2])]
    return "_".join([parts[1].lower(), *rest])


def nearest_locale(wanted: str, offered: Iterable[str]) -> str | None:
    """The same one, or else the plain language, or else another region's."""
    language = wanted.partition("_")[0]
    alike = [each for each in offered if each.partition("_")[0] == language]
    return max(alike, key=lambda each: (len({*each.split("_")} & {*wanted.split("_")}), each == language), default=None)


class Translation(Asset):
    """One language's .po file, in UTF-8. Empty and fuzzy entries are passed over."""

    suffixes = (".po",)
    __most_read__ = MAX_BYTES + 1

    def __init__(self, file: Path, content: bytes) -> None:
        import polib

        super().__init__(file, content)
        if len(content) > MAX_BYTES:
            raise ValueError(f"the file is larger than {MAX_BYTES >> 20} MB")
        try:
            # With a line break at its end, polib cannot take the text for a file's name.
            catalogue = polib.pofile(content.decode("utf-8-sig") + "\n", encoding="utf-8")
        except UnicodeDecodeError as error:
            raise self._fault(content.count(b"\n", 0, error.start) + 1, "this is not UTF-8; save it as that") from None
        except OSError as error:
            line, reason = re.findall(r"\(line (\d+)\)(.*)", str(error))[0]
            raise self._fault(int(line), f"not a valid .po file{reason}") from None
        self.locale = self._language(catalogue.metadata.get("Language", ""))
        rule = _PLURAL_RULE.search(catalogue.metadata.get("Plural-Forms", ""))
        try:
            self._plural = gettext.c2py(rule[1] if rule and rule[1] != "EXPRESSION" else "n != 1")
            for count in range(200):
                self._plural(count)
        except (ValueError, SyntaxError, ArithmeticError) as error:
            raise ValueError(f"its Plural-Forms cannot be used: {error}") from None
        self._forms: dict[tuple[str, str], list[str]] = {}
        self.entries: list[tuple[int, str, list[str]]] = []  # Each one's line, original and translations.
        for entry in catalogue:
            if not (entry.fuzzy or entry.obsolete):
                forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
                known = set(_PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
                if known and (extra := set(_PLACEHOLDER.findall("".join(forms))) - known):
                    raise self._fault(entry.linenum, f"the translation has {{{min(extra)}}}, which its msgid lacks")
                self._forms[entry.msgctxt or "", entry.msgid] = forms
                self.entries.append((entry.linenum, entry.msgid, forms))

    def _language(self, declared: str) -> str:
        for name in (declared, self.file.stem, self.file.parent.name):
            with suppress(ValueError):
                return check_locale(name)
        raise ValueError('it names no language; call it de.po, say, or put "Language: de\\n" in its header')

    def _fault(self, line: int, message: str) -> ProjectError:
        return ProjectError(Problem(Location(display_path(self.file), max(1, line)), message))

    def find(self, message: str, context: str, count: int | None = None) -> str:
        """Empty if it has none."""
        forms, number = self._forms.get((context, message), []), 0 if count is None else self._plural(abs(count))
        return forms[number] if 0 <= number < len(forms) else ""


def language_name(locale: str) -> str:
    """What its speakers call a language."""
    language, _, region = locale.partition("_")
    return _OWN_NAMES.get(language, language) + (region and f" ({region.replace('_', ', ')})")


_OWN_NAMES = {
    "ar": "العربية", "bg": "Български", "bn": "বাংলা", "ca": "Català", "cs": "Čeština", "da": "Dansk", "de": "Deutsch",
    "el": "Ελληνικά", "en": "English", "eo": "Esperanto", "es": "Español", "fa": "فارسی", "fi": "Suomi",
    "fr": "Français", "he": "עברית", "hi": "हिन्दी", "hr": "Hrvatski", "hu": "Magyar", "id": "Bahasa Indonesia",
    "it": "Italiano", "ja": "日本語", "ko": "한국어", "nb": "Norsk bokmål", "nl": "Nederlands", "no": "Norsk",
    "pl": "Polski", "pt": "Português", "ro": "Română", "ru": "Русский", "sk": "Slovenčina", "sv": "Svenska",
    "th": "ไทย", "tr": "Türkçe", "uk": "Українська", "vi": "Tiếng Việt", "zh": "中文",
}  # fmt: skip
