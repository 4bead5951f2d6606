### Hints, review, study and pasted games.
### $mv is a move in notation, $points a list of points, and $count how many the list holds.

## What a move does. Each one finishes a sentence whose subject is the move.

prey-named =
    { $count ->
        [one] the { prey-one } on { $points }
       *[other] { $count } { prey-many } ({ $points })
    }
tigers-named =
    { $count ->
        [one] the tiger on { $points }
       *[other] { $count } tigers ({ $points })
    }
does-win = wins the game
does-draw = draws by repetition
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
fate-wins = wins
fate-draws = draws
fate-loses = loses
fate-likely = probably { $fate }

## Sentences about moves and positions

idea = { $mv } { $does }.
reply = The reply { $mv } { $does }.
reply-quiet = The reply is { $mv }.
better = Better was { $mv }, which { $does }.
outlook-likely-draw = Best play probably draws.
outlook-proved-draw = Proved: best play draws.
outlook-likely-win = The { side } can probably force a win.
outlook-proved-win = Proved: the { side } can force a win.
outlook-proved-win-in =
    { $count ->
        [one] Proved: the { side } can win in one move.
       *[other] Proved: the { side } can win within { $count } moves.
    }
tally = In hand: { $hand }. Captured: { $captured } of { $target }.
to-move = { side-name } to move
checking = Checking that move…

## Hints and the guard

hint = Hint
hint-show-move = Show move
hint-thinking = Looking for a good move…
hint-piece = Look at the { piece } on { $point }.
hint-row = Look at row { $row }.
hint-move = Play { $mv }: it { $does }.
hint-quiet-move = Play { $mv }.
hint-others = Every other move { $fate }.
hint-only-win = No other move wins.
guard = Guard for learners
guard-detail = Marks pieces in danger, and asks before a losing move.
guard-danger = In danger: { $points }.
guard-question = Are you sure of { $mv }?
guard-play-anyway = Play it anyway
guard-think-again = Think again

## Review

review = Review
reviewing = Reviewing the game…
review-done = The review is ready.
review-counts = Mistakes: { prey-many } { $first }, { tiger-side } { $second }.
review-flawless = The coach found no move that changed the outcome.
review-no-decider = No single move decided the result.
review-unjudged = Move { $number }: { $mv } is not judged yet.
review-fine = Move { $number }: { $mv } is fine.
review-mistake = Move { $number }: { $mv } is a mistake.
review-decider = Move { $number }: { $mv } decided the game.
review-next-mistake = Mistakes
review-to-decider = Deciding move
review-better = Better move
line-refutation = Why { $mv } fails
line-better = The better move, { $mv }
line-before = Before { $mv }
line-intro = Next comes { $mv }, and then the coach plays both sides.
line-end = The verdict on { $mv }: { $outlook }
retry = Try again
retry-task = Do better than { $mv }: { $task }.
retry-right = Yes, { $mv } works!
retry-wrong = No, { $mv } is a mistake.
retry-again = Try another

## Study

study = Study
study-status = { $turn }.
study-thinking = Weighing each move…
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
unread-rules = The Rules tag cannot be read at { $text }.
unread-result = The result “{ $text }” is not 1-0, 0-1, 1/2-1/2 or *.
unread-move = Move { $number } of the { side }, “{ $text }”: { $why }
unread-after-result = It follows the result. Paste one game at a time.
unread-rows = The position needs { $count } rows, and has { $found }.
unread-row = Row { $row } needs { $count } points, and has { $found }.
unread-piece = { $text } is not a piece: write T, G or X.
unread-field = { $text } is not part of a position, or comes twice.
unread-position = A position is its rows, the side to move and the counts, as in “{ $example }”.
