"""Read the value of `--search`."""

import re
from contextlib import suppress

from yarl import URL

from lmvlm.errors import InputError


def address(value: str) -> URL:
    """The wiki's api.php, or else a page of it."""
    value = value.strip()
    if named := re.fullmatch(r"wikipedia(?::([a-z]{2,}(?:-[a-z]+)*))?", value.lower()):
        return URL(f"https://{named[1] or 'en'}.wikipedia.org/w/api.php")
    # The address is stored with the run, so it is not even echoed if it may hold a password.
    if re.match(r"(\w+://)?[^/]*@", value):
        raise InputError("the address of a wiki cannot hold a user name or a password")
    with suppress(ValueError):
        url = URL(value)
        if url.scheme in ("http", "https") and url.host and url.port:
            return url.with_query(None).with_fragment(None)
    raise InputError(
        "--search takes wikipedia, wikipedia:LANG (as in wikipedia:de), "
        "or the address of a MediaWiki, beginning with https:// or http://"
    )
