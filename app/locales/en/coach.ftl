### Hints, review, study and pasted games.
### $mv is a move in notation, $points a list of points, and $count how many the list holds.
### $named is no where the board shows arrows and rings in place of those names. $mv is then this-move.

## What a move does. Each one finishes a sentence whose subject is the move.

prey-named =
    { $named ->
        [no] the ringed { $count ->
            [one] { prey-one }
           *[other] { prey-many }
        }
       *[yes] { $count ->
            [one] the { prey-one } on { $points }
           *[other] { $count } { prey-many } ({ $points })
        }
    }
tigers-named =
    { $named ->
        [no] the ringed { $count ->
            [one] tiger
           *[other] tigers
        }
       *[yes] { $count ->
            [one] the tiger on { $points }
           *[other] { $count } tigers ({ $points })
        }
    }
does-win = wins the game
does-draw = draws the game
does-capture = takes { prey-named }
does-force-capture = forces a capture by threatening { prey-named }
does-threaten = threatens { prey-named }
does-free = frees { tigers-named }
does-escape = gets { tigers-named } out before it can be trapped
does-save = saves { prey-named }
does-shut-in = shuts in { tigers-named }
does-offer = offers { prey-named }
does-shelter = puts a { prey-one } where it cannot be jumped
does-cramp = leaves the { tiger-side } fewer moves
does-leave-no-capture = leaves nothing to capture
does-take-crossing = takes a point where eight lines meet
does-gain-room = gives the { tiger-side } more moves
does-both = { $first } and { $second }
outcome-wins = wins
outcome-draws = draws
outcome-loses = loses

## Sentences about moves and positions

idea = { $mv } { $does }.
reply = The reply { $mv } { $does }.
reply-quiet = The reply is { $mv }.
better = Better was { $mv }, which { $does }.
this-move = this
idea-shown = This move { $does }.
reply-shown = The red arrow shows the answer: it { $does }.
reply-shown-quiet = The red arrow shows the answer.
reply-shown-capture = A tiger can jump { prey-named }.
reply-shown-wins = The red arrow then ends the game.
better-shown = The blue arrow was better.
better-plain = Better was { $mv }.
resist = { $mv } would have held out longer.
resist-shown = The blue arrow would have held out longer.
already-lost = The game was already lost.
now-loses = Now the { side } can win.
now-draws = The win gets away.
cost-piece = After that, a { prey-one } cannot be saved.
cost-capture = A tiger can take { prey-named }.
cost-win-now = There is a move that wins at once.
cost-quick-win = There is a much quicker win.
cost-resistance = This loses much sooner.
praise-only-move = Every other move was worse.
praise-sacrifice = It gives up { prey-named }, and that is worth it.
outlook-draw = Best play draws.
outlook-win = The { side } can force a win.
outlook-win-in =
    { $count ->
        [one] The { side } can win in one move.
       *[other] The { side } can win within { $count } moves.
    }
outlook-goal-met = Best play reaches your goal.
outlook-goal-open = Your goal is in doubt.
outlook-goal-missed = You can win, but hardly with your goal.
outlook-goal-prevented = A perfect opponent could stop your goal.
tally = In hand: { $hand }. Captured: { $captured } of { $target }.
to-move = { side-name } to move
checking = Checking that move…

## Hints and the guard

hint = Hint
hint-show-move = Show move
hint-thinking = Looking for a good move…
hint-piece = Look at { piece-named }.
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
hint-row = Look at row { $row }.
hint-row-shown = Look at the marked points.
hint-step = Play { $mv }.
hint-place = Play { $mv }.
hint-shown = Follow the arrow.
hint-only = No other move will do.
guard = Guard for learners
guard-detail = Marks pieces in danger, and shows a bad move up to four times a game.
names-points = Coach names the points
names-points-detail = “The piece on b1”, as well as arrows and rings
guard-danger = In danger: { $points }.
guard-question = Are you sure of { $mv }?
guard-look = Look out!
guard-trap = You can then be trapped.
guard-last-capture = That would end the game.
guard-play-anyway = Play it anyway
guard-think-again = Think again

## Review

review = Review
reviewing = Reviewing the game…
review-done = The review is ready.
review-counts = Mistakes: { prey-many } { $first }, { tiger-side } { $second }.
review-slips = Slips: { prey-many } { $first }, { tiger-side } { $second }.
review-lost-from-start = The { side } could not have saved this game against best play.
review-flawless = The coach found no move that changed the outcome.
review-no-decider = No single move decided the result.
review-unjudged = Move { $number }: { $mv } is not judged yet.
review-fine = Move { $number }: { $mv } is fine.
review-slip = Move { $number }: { $mv } is a slip.
review-only-move = Move { $number }: { $mv } is the only move!
review-sacrifice = Move { $number }: { $mv } is a good sacrifice!
review-lost = Move { $number }: { $mv } cannot save the game.
review-variation = Variation
review-mistake = Move { $number }: { $mv } is a mistake.
review-decider = Move { $number }: { $mv } decided the game.
review-next-mistake = Mistakes
review-to-decider = Deciding move
review-better = Better move
line-refutation = Why { $mv } fails
line-better = The better move
line-working = Working out what comes next…
line-next = Move { $number } of { $count }: the { side }.
line-end = That is where it leads.
line-pause = Pause
line-play = Play
blockade =
    { $tigers ->
        [one] Why it is trapped
       *[other] Why they are trapped
    }
blockade-tiger =
    { $count ->
        [one] The tiger cannot move.
       *[other] Tiger { $number } of { $count } cannot move.
    }
blockade-why = Every point beside { tigers-named } is taken, and it has nowhere to land from a jump.
retry = Try again
retry-task = Do better than { $mv }: { $task }.
retry-right = Yes, { $mv } works!
retry-wrong = No, { $mv } is a mistake.
retry-slip = Not yet: { $mv } is a slip.
retry-task-shown = Find a better move than the red arrow.
retry-again = Try another

## Study

study = Study
study-status = { $turn }.
study-thinking = Weighing each move…
study-best = Best is { $mv }.
study-move-proved = { $mv }: proved, it { $outcome }.
study-traps =
    { $count ->
        [one] Trap: { $moves } looks safe, but is worse.
       *[other] Traps: { $moves } look safe, but are worse.
    }
study-more-moves = The best { $shown } of { $count } moves are listed.
study-tried = Tried before.
variations = Variations
variations-forget = Forget this variation
variations-forget-question = Forget this variation?
variations-main = The main line
variations-full = This move is not kept: a game can have up to { $count } variations.
study-edit = Edit
set-up = Set up a position
set-up-detail = See what each move is worth, and play on
editor-task = Tap a point to add a { piece }.
editor-advice = Tap a piece to remove it.
editor-added = { piece-capital } put on { $point }.
editor-removed = { piece-capital } removed from { $point }.
editor-captured = Captured: { $count }
editor-game = Game
editor-start = Reset
editor-clear = Clear
editor-undone = The last change is undone.
editor-discard-question = Leave, and lose this position?
editor-discard = Leave
impossible-tigers = This game has { $count } { tiger-side }, and the board has { $found }.
impossible-prey = This game has { prey-count }, but here are { $board } on the board, { $hand } in hand and { $captured } captured.
impossible-captures = There cannot be { $captured } captured: the game ends at { $target }.

## Pasting

paste = Paste a game
paste-detail = Replay and review one that was shared as text
paste-field = A game or a position
paste-advice = Paste a shared game, a list of moves such as “1. c1 a1b2 2. d1”, or a position such as “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0”.
paste-open = Open
paste-result = Result
paste-winner = { side-name } won
unread-empty = There is no game in this text.
unread-too-long = This text is too long: the limit is 1 MiB.
unread-too-many-moves = A game can have up to { $count } moves.
unread-unclosed-tag = The { $tag } tag is not closed. Write it as [{ $tag } "…"].
unread-stray-tag = The { $tag } tag comes twice, or after the moves. Paste one game at a time.
unread-rules = The rule set cannot be read at { $text }.
unread-two-rule-sets = This text names both { $first } and { $second }. Keep the rules that the game was played by.
unread-two-positions = This text has a second position. Give only the start, above the moves.
link-truncated = This link is cut short. Copy the whole message, and try again.
link-altered = This link has been changed on its way. Ask for it again.
link-newer = This link needs a newer app. Update the app, then open it again.
link-several = There is more than one link here. Use only the latest.
unread-foreign = This looks like another program's format. The app reads moves such as “1. c3 a1b1”, OBX, and the formats of the Python package baghchal.
unread-bracket = A bracket is not matched. Write a variation as “1. c3 (1. c1 a1b2) a1b1”.
unread-in-variation = In a variation: { $why }
unread-variations = A game can have up to { $count } variations, nested up to { $depth } deep.
unread-ambiguous = Its last point may be one more jump or the reply. Write each move without spaces.
unread-result = The result “{ $text }” is not 1-0, 0-1, 1/2-1/2 or *.
unread-move = Move { $number } of the { side }, “{ $text }”: { $why }
unread-after-result = It follows the result. Paste one game at a time.
unread-rows = The position needs { $count } rows, and has { $found }.
unread-row = Row { $row } needs { $count } points, and has { $found }.
unread-piece = { $text } is not a piece: write T, G or X.
unread-field = { $text } is not part of a position, or comes twice.
unread-position = A position is its rows, the side to move and the counts, as in “{ $example }”.
