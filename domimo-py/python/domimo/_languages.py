"""The languages that have built-in decks and links."""

LANGUAGES = ("fr", "en")


def language_code(tag: str) -> str:
    return tag.lower().replace("_", "-").split("-")[0]
