#!/bin/sh
# Double-click on macOS to open the table.
cd "$(dirname "$0")" || exit 1

# Apple's own python3 is too old, or only offers to install the developer tools, so it comes last.
unset status
for python in python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" scripts/serve "$@" && exit 0
        status=$?
        break
    fi
done

if [ -z "${status-}" ]; then
    status=1
    echo "Tapete necesita Python 3.11 o posterior."
    echo "Instálalo desde https://www.python.org/downloads/ y vuelve a abrir este archivo."
    echo
    echo "Tapete needs Python 3.11 or later."
    echo "Install it from https://www.python.org/downloads/ and open this file again."
fi
echo
echo "Pulsa Enter para cerrar. / Press Enter to close."
read -r _
exit "$status"
