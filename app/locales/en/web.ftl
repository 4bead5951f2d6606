# The browser shell's own notices.

web-downloading = The computer is waiting for its tables to download, so that it can play its best.
web-download-failed = The computer needs its tables, and cannot download them. Check the connection, or reload.
web-offline-ready = Ready to play with no network.
web-offline-unready = Not yet ready to play with no network: some files could not be stored. It will try again.
web-copied = Copied. Paste it where you want to send it.
# One line with no placeables: the site's build copies it into the page, for when the app cannot run.
web-cannot-run = Bagh-Chal cannot run. Reload the page, or try a newer browser with JavaScript on. Saved games are kept.
