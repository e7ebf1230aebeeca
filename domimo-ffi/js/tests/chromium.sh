# Sourced: sets CHROMIUM to the browser that Playwright drives.

CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)} ||
    { echo "The browser tests need Chromium on the PATH, or its path in CHROMIUM." >&2; exit 77; }
export CHROMIUM
