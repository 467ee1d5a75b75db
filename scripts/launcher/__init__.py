"""What scripts/serve and scripts/test are made of. It uses the standard library only.

Python 2.7 must be able to read this file and those two, so they keep to ASCII and old syntax.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    _FOUND = sys.version.split()[0]
    _LINES = (
        "Tapete necesita Python 3.11 o posterior, y este es el " + _FOUND + ".",
        "Instala uno nuevo desde https://www.python.org/downloads/ y repite el comando.",
        "",
        "Tapete needs Python 3.11 or later, and this is " + _FOUND + ".",
        "Install a new one from https://www.python.org/downloads/ and run the command again.",
    )
    sys.exit("\n".join(_LINES))
