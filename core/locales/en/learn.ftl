### Lessons and puzzles. game.ftl explains the variables.

## The way in

lessons = Lessons
lessons-detail = A few minutes, on the board
lessons-offer = New here? Learn to play
lessons-decline = No thanks
lessons-declined = The lessons are always under Learn.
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
exercise-hint-piece = Hint: move the { piece } on { $point }.
exercise-hint-row = Hint: look along row { $row }.
exercise-hint-move = Hint: go from { $from } to { $to }.
exercise-hint-place = Hint: place a { prey-one } on { $to }.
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
missed-trap = That does not trap the { tiger-side } in time.
missed-capture = That does not win a { prey-one } in time.
missed-stay-safe = That move costs a { prey-one }.
missed-stay-free = That move ends in a trap.
missed-task = Not that one. { $task }

## Lessons. Each step has a task, and the rule or advice behind it; docs/lessons.md has the evidence.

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
lesson-edge-why = Fill the edge first. A goat there can be jumped along one line only; in the middle, along up to four.
lesson-gap = Close the gap that a tiger could jump into.
lesson-gap-why = Before every move, look behind each goat that stands next to a tiger. No habit matters more.
lesson-block = Place a goat safely, beside two or more others.
lesson-block-why = Goats in a solid block cover each other. Build one where you can, but safety comes first.
lesson-patience = You have lost a goat. Keep calm, and place the next one safely.
lesson-patience-why = One early loss can nearly always be survived, and a second usually can. A third is most often fatal.
lesson-net = Trap the { tiger-side } in two moves.
lesson-net-why = Count the ways out. Leave just one, and have a { prey-one } ready to close in behind.
lesson-centre = Step a tiger to a point where eight lines meet.
lesson-centre-why = Five points have eight ways out: b2, d2, c3, b4 and d4. From them a tiger threatens most.
lesson-apart = Step a tiger to where no other tiger is next to it.
lesson-apart-why = Tigers cannot jump each other, so in a huddle they block their own ways out.
lesson-fork = Threaten two { prey-many } at once, then take one.
lesson-fork-why = One move can seldom save two. This is how a careful player is beaten.
lesson-corner = Threaten two goats from a corner, then take one.
lesson-corner-why = You may hear that tigers must leave the corners. There is no hurry: a corner attacks along two edges.

lesson-company = Two fish are alone. Give each a neighbour with one move.
lesson-company-why = Leave no fish alone: a neighbour can block a jump, or step in to do so.
lesson-wall = Close the gap in the wall below the tiger.
lesson-wall-why = Advance side by side, when it leaves nothing to jump. There is no hurry.
lesson-tally = You cannot spare another { prey-one }. Save the one in danger.
lesson-tally-why =
    { $prey ->
        [leopard] Watch the tally. Leopards can lose one and still win, but after a second they can seldom trap the tiger.
       *[other] Watch the tally. Fish can lose two and still win, but after a third they can seldom trap the tiger.
    }
lesson-middle = Step away from the edge.
lesson-middle-why = You may hear that the tiger should go to the edge early. That gains little, and later the edge is where it is trapped.
lesson-look-ahead = Step so that a fish must fall, then take it.
lesson-look-ahead-why = Look two moves ahead: for each step, ask whether the fish could meet every threat that it makes.
lesson-dead-end = Take the { prey-one }, though the jump ends in a tight spot.
lesson-dead-end-why = You may hear that such a capture should be refused. It is nearly always right: a smaller net may never close.
lesson-rim = Place a leopard on the rim, where it cannot be jumped.
lesson-rim-why = Begin on the rim. On the two inner points, b2 and b3, a leopard can be jumped along two lines.

## Puzzles

puzzle-title = Puzzle { $number } of { $count }
puzzle-next = Next puzzle
puzzle-solved = Solved!
puzzle-solved-unaided = Solved at the first try!
puzzle-solved-before = Solved before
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
