### A path through the app: the first launch, the levels as characters, and the climb.

## The first launch

# The game to offer first, by the name that records give it. Choose one: do not translate it.
first-game = bagh-chal
welcome = Welcome
welcome-detail = The { tiger-side } must capture the { prey-many }. The { prey-many } must trap the { tiger-side }. You can play either side.
welcome-question = Do you know { $game }?
welcome-teach = No, teach me
welcome-teach-detail = One short lesson, then your first game
welcome-skip = Yes, I know it
welcome-first-game = Play your first game

## The levels. Each line says how that level plays.

level-1-name = Cub
level-1 = Misses most captures, and wanders into corners.
level-2-name = Monkey
level-2 = Spots about half of the captures, and has no plan.
level-3-name = Buffalo
level-3 = Sees most captures, but nothing beyond them.
level-4-name = Mongoose
level-4 = Seldom misses a capture, but falls for a double attack.
level-5-name = Fox
level-5 = Looks two moves ahead for each side.
level-6-name = Owl
level-6 = Often sees a deep trap, and sets its own.
level-7-name = Elephant
level-7 = Checks nearly every move. Only a deep plan beats it.
level-8-name = White Tiger
level-8 = Plays at full strength. A draw is a triumph.
name-computer = { $name }, level { $level }
try-level = Play { $name }

## The climb

next-opponent = Next opponent: { $name }
home-streak =
    { $count ->
        [one] { $count } day so far
       *[other] { $count } days in a row
    }
climb = Your climb
climb-detail = Your medals, by game and side
climb-game = Game
climb-tally =
    { $beaten ->
        [0] No level beaten yet
       *[other] { $beaten } of { $count } beaten · { $unaided } without help
    }
climb-beaten = Beaten.
climb-unaided = Beaten with no hint or undo.
