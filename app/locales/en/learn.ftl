### Lessons and puzzles. game.ftl explains the variables.

## The way in

lessons = Lessons
lessons-detail = A few minutes, on the board
puzzles = Puzzles
puzzles-tally =
    { $unaided ->
        [0] { $solved } of { $count } solved
       *[other] { $solved } of { $count } solved · { $unaided } at the first try
    }
puzzle-daily = Today's puzzle
puzzle-daily-solved = Solved
puzzle-streak = { $count } days in a row
grade = Difficulty
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard

## Any task

exercise-pieces = { side-name }: { $points }.
exercise-right = Yes. Now the reply…
exercise-wrong = Not that one. Watch the reply…
exercise-try-again = Try again
exercise-try-again-first = Press “Try again” first.
exercise-restart = Start over
exercise-skip = Skip
exercise-hint = Hint
goal-trap =
    { $count ->
        [one] Trap the { tiger-side } with one move.
       *[other] Trap the { tiger-side } in { $count } moves.
    }
goal-capture =
    { $count ->
        [one] Capture a { prey-one } with one move.
       *[other] Capture a { prey-one } in { $count } moves.
    }
goal-stay-safe = Find the one move that keeps every { prey-one } safe.
goal-stay-free = Keep the { tiger-side } out of the trap.
missed-trap =
    { $tigers ->
        [one] The tiger can still get away.
       *[other] A tiger can still get away.
    }
missed-capture = The { prey-many } can get away from that.
missed-stay-safe = Oh no: a { prey-one } gets caught.
missed-stay-free = Oh no: that ends in a trap.
missed-task = Not that one. { $task }

## Lessons. Each step has a task, and the rule or advice behind it; `tutor advice` prints the evidence.

lesson-topic-basics = The moves
lesson-topic-prey = Playing the { prey-many }
lesson-topic-tigers = Playing the { tiger-side }
lesson-title = { $topic } · { $number } of { $count }
lesson-steps = { $count } steps
lesson-steps-done = { $done } of { $count } steps done
lesson-finished = Finished
lesson-step-done = Well done!
lesson-complete = Well done! That ends this lesson.
lesson-next = Next lesson
lesson-play = Play a game

lesson-place = Place a { prey-one } on any empty point.
lesson-place-why = The { $hand } { prey-many } start in hand and move first. They come on one a turn, where the lines meet.
lesson-step-tiger = Change sides: pick up a tiger, and step to a point beside it.
lesson-step-tiger-why = A tiger steps along a line to the next point, if that is empty.
lesson-step-early = Step the fish to a point beside it.
lesson-step-early-why = On any turn you may step a fish along a line instead of placing a new one. Fish never jump.
lesson-jump = Make the tiger jump over the { prey-one }.
lesson-jump-why = A tiger captures by jumping along a line to the empty point just behind. { $count } captures win.
lesson-protect = The { prey-one } beside the tiger is in danger. Save it.
lesson-protect-why = A tiger cannot jump if it has nowhere to land, so fill the point behind.
lesson-step-prey = Step a { prey-one } to an empty point beside it.
lesson-step-prey-why = Once all { $hand } are placed, { prey-many } step along the lines. They never jump.
lesson-trap = Trap the { tiger-side } with one { prey-one }.
lesson-trap-why = The { prey-many } win when no tiger can step or jump. Find the last way out, and close it.

lesson-edge = Place a goat on the edge, away from the tigers.
lesson-edge-why = Fill the edge first. A goat is hard to jump there, and easy to jump in the middle.
lesson-gap = Close the gap that a tiger could jump into.
lesson-gap-why = Before every move, look behind each goat that stands next to a tiger. Is that point empty?
lesson-block = Place a goat safely, beside two or more others.
lesson-block-why = Goats that stand together guard each other. But first see that none can be jumped.
lesson-patience = You have lost a goat. Keep calm, and place the next one safely.
lesson-patience-why = Losing one goat is all right, and often two. Try hard not to lose a third so early.
lesson-net = Trap the { tiger-side } in two moves.
lesson-net-why = Count the ways out. Leave just one, and have a { prey-one } ready to close in behind.
lesson-centre = Step a tiger to a point where eight lines meet.
lesson-centre-why = From the marked points a tiger can go eight ways, so it can attack more goats.
lesson-apart = Step a tiger to where no other tiger is next to it.
lesson-apart-why = Tigers cannot jump each other. When they stand together, they get in each other's way.
lesson-fork = Attack two { prey-many } at once, then take one.
lesson-fork-why = When two are in danger, only one can be saved.
lesson-corner = Attack two goats from a corner, then take one.
lesson-corner-why = A corner is not a bad place. From there a tiger can attack along two edges.

lesson-company = Two fish are alone. Give each a neighbour with one move.
lesson-company-why = Leave no fish alone: a neighbour can block a jump, or step in to do so.
lesson-wall = Close the gap in the wall below the tiger.
lesson-wall-why = Move up side by side, and leave nothing to jump. There is no hurry.
lesson-tally = Save the { prey-one } in danger. You need it to win.
lesson-tally-why =
    { $prey ->
        [leopard] Count what you lose. If two leopards are gone, it is very hard to trap the tiger.
       *[other] Count what you lose. If three fish are gone, it is very hard to trap the tiger.
    }
lesson-middle = Step away from the edge.
lesson-middle-why = Stay in the middle while you can. The edge is where a tiger gets trapped.
lesson-look-ahead = Step so that a fish cannot be saved, then take it.
lesson-look-ahead-why = Think two moves ahead. Before you step, ask: can the fish all get safe?
lesson-dead-end = Take the { prey-one }, even though you land in a tight spot.
lesson-dead-end-why = It is nearly always right to take. Fewer { prey-many } find it harder to trap you.
lesson-rim = Place a leopard on the outside, where it cannot be jumped.
lesson-rim-why = Begin on the outside. On the two inner points a leopard is easy to jump.

## Puzzles

puzzle-title = Puzzle { $number } of { $count }
puzzle-next = Next puzzle
puzzle-solved = Solved!
puzzle-solved-unaided = Solved at the first try!
puzzle-solved-before = Solved before
puzzle-rating = Your puzzle rating: { $rating }
puzzle-rating-up = Your rating goes up to { $rating }.
puzzle-rating-down = Your rating is now { $rating }.
puzzle-moral = { $name }: { $idea }
puzzle-theme-trap = The trap
puzzle-theme-trap-idea = each move closes a way out, until none is left.
puzzle-theme-sacrifice = The sacrifice
puzzle-theme-sacrifice-idea = a { prey-one } is given up to draw a tiger into the trap.
puzzle-theme-only-safe-placement = The only safe placement
puzzle-theme-only-safe-placement-idea = any other move would have cost a { prey-one }.
puzzle-theme-only-safe-step = The only safe step
puzzle-theme-only-safe-step-idea = any other move would have cost a { prey-one }.
puzzle-theme-double-attack = The double attack
puzzle-theme-double-attack-idea = two { prey-many } are threatened at once, and no reply saves both.
puzzle-theme-unanswerable-threat = The unanswerable threat
puzzle-theme-unanswerable-threat-idea = only one { prey-one } is threatened, but no reply keeps them all safe.
puzzle-theme-hunt = The hunt
puzzle-theme-hunt-idea = one threat forces a reply, and a double attack follows.
puzzle-theme-squeeze = The squeeze
puzzle-theme-squeeze-idea = nothing is threatened, but the { prey-many } must move, and every move gives one up.
puzzle-theme-poisoned-prey = The poisoned { prey-one }
puzzle-theme-poisoned-prey-idea = the capture on offer would have ended in a trap.
puzzle-theme-escape = The escape
puzzle-theme-escape-idea = any other move would have ended in a trap.

## The player's own mistakes

mistakes = My mistakes
mistakes-detail = Positions from your own games, until you get them right
mistakes-looking =
    { $count ->
        [one] Looking through one game…
       *[other] Looking through { $count } games…
    }
mistakes-none = Nothing to put right. Finish a game against the computer, and its mistakes will come here.
mistakes-solved = Put right so far: { $count }
mistakes-next = Next mistake
