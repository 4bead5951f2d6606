### Tournaments. A pairing is the two or three games between two players.

# The list, and a new one

tournaments = Tournaments
tournaments-detail = For a class or a club, here or on real boards
tournaments-about = Give the names, and the app makes the draw and keeps the score. Play the games here, or enter the results from real boards.
tournament-new = New tournament
tournament-name-field = The tournament's name (optional)
tournament-clock = Clock
tournament-draw = Make the draw
tournament-return = Back to the tournament
tournament-champion = { $name } is the champion!
tournament-champions = Joint champions: { $names }
tournament-delete = Delete the tournament
tournament-delete-question = Delete this tournament for good?
tournament-delete-detail = Its names and results will be erased. Games that were played on this device stay in Your games.
format-knockout = Knockout
format-knockout-detail = Whoever loses is out.
format-round-robin = Round robin
format-round-robin-detail = Everyone meets everyone.
format-swiss = Swiss
format-swiss-detail = Nobody is out, and winners meet winners.
format-rounds = { $count } rounds.

# Who plays

entrants = Who is in it
entrants-field = Names
entrants-advice = Type or paste the names, one to a line or with commas.
entrants-found =
    { $count ->
        [one] { $count } player: { $names }
       *[other] { $count } players: { $names }
    }
entrants-limits = A tournament has from { $least } to { $most } players.
entrants-too-long = This text is too long to be a list of names.
entrants-here = Players on this device
entrants-discard-question = Leave, and lose these names?
entrants-discard = Leave
entrant-withdrawn = Withdrawn
entrant-withdrawn-detail = They lose each pairing that is not over. Turn this off to bring them back.
entrant-annulled-detail = If they have met fewer than half of the others, none of their results count.
latecomer-field = A latecomer's name
latecomer-add = Add
latecomer-too-late = It is too late: nobody is left for them to meet.

# Rounds

round-number = Round { $number }
round-of = Round { $number } of { $count }
round-semi-finals = Semi-finals
round-final = Final
round-previous = Previous round
round-next = Next round
round-pair-next = Pair the next round
round-byes = A bye this round: { $names }
round-waits = Some places wait for the round before.

# A pairing

pairing-title = { $first } – { $second }
pairing-rule = Two games, with sides swapped. If they are level, more captures win, and then a deciding game.
pairing-decider-rule = Lots have decided the sides. In this game a draw is a win for the { prey-many }.
pairing-game = Game { $number }
pairing-decider = Decider
pairing-sides = { prey-many-capital }: { $first } · { tiger-side-capital }: { $second }
pairing-enter = Played on a real board? Enter the result.
pairing-winner = { $name } won
pairing-captures = Captured by { $name }
pairing-play = Play on this device
pairing-go-on = Next game
pairing-clear = Clear this result
pairing-next = Game { $number } is next
pairing-level = Level: a deciding game is next
pairing-won = { $name } wins { $own }–{ $other }
pairing-won-on-captures = { $name } wins on captures, { $own }–{ $other }
pairing-won-decider = { $name } wins the deciding game
pairing-walkover = { $name } wins by walkover
pairing-void = Both have withdrawn
pairing-annulled = Does not count
pairing-bye = Bye
stepper-less = One fewer
stepper-more = One more

# The bracket and the table

chart-bracket = The bracket
chart-table = The table
chart-share = Share a picture
chart-save = Save as CSV
table-rank = Place
table-name = Name
table-won = Won
table-lost = Lost
table-opposition = Rivals' wins
table-captures = Captures
table-order = Ties go by captures, then by who won when the two met.
table-order-swiss = A bye is a win. Ties go by the wins of the rivals met, then by captures.
