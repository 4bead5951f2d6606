### Why the computer could not finish thinking, where a solved table is the cause.

data-damaged = It needs the file { $file }, which is damaged. Updating the app replaces that file. Your game is safe.
data-missing = It needs the file { $file }, which is missing or cannot be read. Your game is safe.
