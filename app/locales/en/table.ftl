### A game in progress: clocks, requests between the players, and matches.


## Before a game

names-alike = The two players need different names.
game-clock = Clock for the whole game
game-clock-detail = 3, 5 or 10 minutes, or unequal times.
game-clock-none = None
game-clock-minutes = { $count } min
increment = Time added after each move
increment-seconds = +{ $count } s
handicap = Time for { $name }
handicap-detail = Give the stronger player less.
handicap-none = Same
rules-game-clock = Each player has a clock for the whole game, and gains { $seconds } seconds with each move. A player who runs out of time loses.

## Clocks

clock-minutes = { $minutes }:{ $tens }{ $ones }
status-clock-waits = Your clock is stopped until you are ready.
start-clock = Start my clock
status-waiting = { $name } is to move.

## Requests

who-resigns = Who resigns?
resign-named = { $name } resigns
who-offers-draw = Who offers a draw?
offer-draw-named = { $name } offers a draw
who-takes-back = Whose move is to be taken back?
take-back-named = { $name }'s move
offer-draw-question = Offer a draw?
offer-draw-detail = If your opponent agrees, the game ends at once.
offer-of-draw = { $name } offers a draw. { $other }, do you agree?
offer-of-take-back = { $name } asks to take back a move. { $other }, do you agree?
offer-waiting = Waiting for { $name } to answer.
offer-withdraw = Withdraw
offer-declined = { $name } wants to play on.
accept-named = { $name } agrees

## The end of a game

ending-resigned-named = { $name } resigned.
ending-length =
    { $count ->
        [one] It took { $count } move.
       *[other] It took { $count } moves.
    }
match-score = { $first }: { $wins } · { $second }: { $losses }
match-continue = Continue the match
matches = Matches

## Draws with the computer

draw-weighing = { $name } is considering a draw…
draw-declined-wins =
    { draw-declined } { $count ->
        [one] It can win with its next move.
       *[other] It can force a win in { $count } moves at most.
    }
draw-declined-open =
    { draw-declined } Either side may still win. Ask again after { $count ->
        [one] one more move
       *[other] { $count } more moves each
    } with nothing placed or captured.
offer-of-draw-stalled = Nothing has been placed or captured for 25 moves. { $name } offers a draw.

## Goals

level-goal-capture = Your goal: catch { prey-count }.
level-goal-capture-met = You caught { prey-count }.
level-goal-capture-progress = Goal: caught { $done } of { $count }
level-goal-hold-out = Your goal: hold out for { $count } moves.
level-goal-hold-out-met = You held out for { $count } moves.
level-goal-hold-out-progress = Held out { $done } of { $count }
level-goal-without-loss = Your goal: win without losing a { prey-one }.
level-goal-without-loss-met = You won without losing a { prey-one }.
level-goal-without-loss-progress = Goal: lose none
level-goal-win-within = Your goal: win within { $count } moves.
level-goal-win-within-met = You won within { $count } moves.
level-goal-win-within-progress = Move { $done } of { $count }
level-goal-missed = The level's goal is still to be reached.
panel-goal-missed = { $detail } · Goal missed
result-goal = Goal reached!
result-goal-missed = Won, but goal missed
results-missed = { $count } won with the goal missed
results-goals = A game in which you reach the level's goal counts as won.
