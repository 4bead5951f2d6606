### Players, backups, and where things are kept.

# Players

players = Players
players-detail = For a family or a class that shares this device
players-about = Each player has their own climb, lessons, puzzles, games and settings. With two or more, tap a face on Home to switch.
players-all = All players
player-who = Who is playing?
player-now = Playing now
player-current = { $name } is playing.
player-guest = Guest
player-add = New player
player-choose-face = Choose a face
player-change-face = Change the face
player-name-field = Name (optional)
player-name-taken = Another player is called that. Type a different name.
player-back-up = Back up this player
player-reset = Start again
player-reset-question = Start { $name } again from nothing?
player-remove = Remove
player-remove-question = Remove { $name } for good?
player-what-goes =
    { $count ->
        [one] Their climb, medals, results, lessons, puzzle rating, mistakes, settings and { $count } game will be erased.
       *[other] Their climb, medals, results, lessons, puzzle rating, mistakes, settings and { $count } games will be erased.
    }
player-shared-games =
    { $count ->
        [one] { $count } game that another player shares stays with that player.
       *[other] { $count } games that other players share stay with those players.
    }
delete-shared = The other player keeps it.
seat-choose = Choose player { $number }
named-player-plays = { $name } plays
results-friends = Against friends
results-score = { $won }–{ $lost } · { $drawn } drawn

# Faces

face-elephant = Elephant
face-panda = Red panda
face-peacock = Peacock
face-rhino = Rhino
face-owl = Owl
face-rabbit = Rabbit
face-monkey = Langur
face-deer = Deer
face-yak = Yak
face-parrot = Parrot
face-frog = Frog
face-bear = Bear

# Backups

backup = Backup
backup-detail = Keep everything safe, or take it to another device
backup-about = A backup is one file, which opens on any phone, tablet or browser that has this app. It holds names and games, and has no password. To save one player alone, open them under Players.
backup-save = Save a backup
backup-save-detail = Every player, game and tournament
backup-restore = Restore from a backup
backup-restore-detail = It adds what is missing here, and takes nothing away
backup-foreign = This file is not a backup from this app.
backup-damaged = This backup is damaged: it has been cut short or altered. Try another copy.
backup-newer = This backup was made by a newer version of the app. Update the app to restore it.
backup-too-large = This is too large for a backup: the limit is { $megabytes } MB and { $players } players.
restoring = Restoring… Games left: { $count }
restored-players =
    { $count ->
        [one] Added { $count } player.
       *[other] Added { $count } players.
    }
restored-games =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
restored-medals =
    { $count ->
        [one] Added { $count } medal.
       *[other] Added { $count } medals.
    }
restored-exercises =
    { $count ->
        [one] Added { $count } solved puzzle or lesson step.
       *[other] Added { $count } solved puzzles and lesson steps.
    }
restored-tournaments =
    { $count ->
        [one] Added { $count } tournament.
       *[other] Added { $count } tournaments.
    }
restored-others =
    { $count ->
        [one] Added { $count } other record, such as a result, a mistake or settings.
       *[other] Added { $count } other records, such as results, mistakes and settings.
    }
restored-nothing = Nothing was added: all of this backup is here already.
restore-cut-short =
    { $cause ->
        [full] The storage is full.
       *[other] The storage cannot be written to.
    } Nothing is lost: restore the backup again to add the rest.
games-export = Save all as a text file
file-failed = The file could not be read or written. Try again, or choose another place.

# In a browser

risk = This browser may erase your games
risk-detail = It may do so when space is short, and Safari does after a week with no visit. A backup keeps them safe, and an installed app is left alone.
risk-how-to-install = To install it, choose Add to Home Screen in the browser's menu, and restore your backup there.
risk-install = Install the app
risk-later = Not now
