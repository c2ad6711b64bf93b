"""The languages, and the names that people and files give them."""

LANGUAGES = ("javascript", "python", "html", "css", "sql", "shell")

_ALIASES = {
    "javascript": "js jsx mjs cjs ts tsx mts cts typescript node nodejs",
    "python": "py python3 py3 pyi pyw pycon",
    "html": "htm html5 xhtml",
    "css": "css3",
    "sql": "sqlite sqlite3 mysql postgres postgresql psql tsql",
    "shell": "sh bash zsh console shellscript cron crontab",
}
_BY_NAME = {name: lang for lang, names in _ALIASES.items() for name in [lang, *names.split()]}

TITLES = {
    "javascript": "JavaScript",
    "python": "Python",
    "html": "HTML",
    "css": "CSS",
    "sql": "SQL",
    "shell": "shell",
}


def language_named(name: str) -> str | None:
    """The language of a fence tag, a file extension or an editor's language id."""
    return _BY_NAME.get(name.lower().lstrip("."))
