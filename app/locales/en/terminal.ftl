# What only the terminal says. In the help line each word follows the key that it explains.

terminal-choose = choose
terminal-change = change
terminal-press = select
terminal-point = point
terminal-type-move = type a move
terminal-play-move = play it
terminal-buttons = buttons
terminal-scroll = scroll
terminal-type-text = type or paste
terminal-cancel = cancel
terminal-quit = quit
terminal-move = Move
terminal-shared = Sent to the clipboard, if this terminal allows it. You can also select it here.
terminal-too-small = Make the window larger to see the board.
terminal-quit-unsaved = Not saved yet. Quit once more to lose the latest changes.
terminal-lost = the latest changes are lost, because they could not be saved
terminal-saved = Saved.

# For input that is read a line at a time. The words back, help and quit are typed, so they stay in English.

terminal-line-help = Type a move such as c3 or a1b2, or a choice in [brackets]. Other words: back, help, quit.
terminal-line-field = To fill in a field, type its number, a space and the text.
terminal-no-choice = There is no such choice here.
terminal-line-too-long = That line is too long: the limit is 1 MiB.
terminal-restore = To restore from a backup, run: baghchal import FILE
