### Model-translated from en/coach.ftl, which explains the variables.
### $mv may be this-move, so it takes no case ending.

## What a move does

prey-named =
    { $named ->
        [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
            [1] { prey-one }
           *[other] { prey-many }
        }
       *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
            [1] { prey-one }
           *[other] { $count } { prey-many }
        }
    }
    .accusative =
        { $named ->
            [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
                [1] { prey-one.accusative }
               *[other] { prey-many.accusative }
            }
           *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
                [1] { prey-one.accusative }
               *[other] { $count } { prey-many.accusative }
            }
        }
    .genitive =
        { $named ->
            [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
                [1] { prey-one.genitive }
               *[other] { prey-many.genitive }
            }
           *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
                [1] { prey-one.genitive }
               *[other] { $count } { prey-many.genitive }
            }
        }
tigers-named =
    { $named ->
        [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
            [1] ಹುಲಿ
           *[other] ಹುಲಿಗಳು
        }
       *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
            [1] ಹುಲಿ
           *[other] { $count } ಹುಲಿಗಳು
        }
    }
    .accusative =
        { $named ->
            [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
                [1] ಹುಲಿಯನ್ನು
               *[other] ಹುಲಿಗಳನ್ನು
            }
           *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
                [1] ಹುಲಿಯನ್ನು
               *[other] { $count } ಹುಲಿಗಳನ್ನು
            }
        }
    .dative =
        { $named ->
            [no] ವೃತ್ತದಲ್ಲಿರುವ { $count ->
                [1] ಹುಲಿಗೆ
               *[other] ಹುಲಿಗಳಿಗೆ
            }
           *[yes] { $points }ರಲ್ಲಿರುವ { $count ->
                [1] ಹುಲಿಗೆ
               *[other] { $count } ಹುಲಿಗಳಿಗೆ
            }
        }
does-win = ಆಟವನ್ನು ಗೆಲ್ಲುತ್ತದೆ
does-draw = ಆಟವನ್ನು ಡ್ರಾ ಮಾಡುತ್ತದೆ
does-capture = { prey-named.accusative } ಹಿಡಿಯುತ್ತದೆ
does-force-capture = { prey-named.genitive } ಮೇಲೆ ದಾಳಿ ಮಾಡಿ ಒಂದು ಬೇಟೆಯನ್ನು ಖಚಿತ ಮಾಡುತ್ತದೆ
does-threaten = { prey-named.genitive } ಮೇಲೆ ದಾಳಿ ಮಾಡುತ್ತದೆ
does-free = { tigers-named.accusative } ಬಿಡಿಸುತ್ತದೆ
does-escape = { tigers-named.accusative } ಸಿಕ್ಕಿಬೀಳುವ ಮೊದಲೇ ಪಾರು ಮಾಡುತ್ತದೆ
does-save = { prey-named.accusative } ಉಳಿಸುತ್ತದೆ
does-shut-in = { tigers-named.accusative } ಕಟ್ಟಿಹಾಕುತ್ತದೆ
does-offer = { prey-named.accusative } ಬಲಿಗೆ ಒಡ್ಡುತ್ತದೆ
does-shelter = ಹುಲಿ ದಾಟಲಾಗದ ಕಡೆ { prey-one.accusative } ಇಡುತ್ತದೆ
does-cramp = { tiger-side.genitive } ದಾರಿಗಳನ್ನು ಕಡಿಮೆ ಮಾಡುತ್ತದೆ
does-leave-no-capture = ಹಿಡಿಯಲು ಏನನ್ನೂ ಬಿಡುವುದಿಲ್ಲ
does-take-crossing = ಎಂಟು ಗೆರೆಗಳು ಸೇರುವ ಮನೆಯನ್ನು ಪಡೆಯುತ್ತದೆ
does-gain-room = { tiger-side.dative } ಹೆಚ್ಚು ದಾರಿಗಳನ್ನು ಕೊಡುತ್ತದೆ
does-both = { $first } ಮತ್ತು { $second }
outcome-wins = ಗೆಲ್ಲುತ್ತದೆ
outcome-draws = ಡ್ರಾ ಮಾಡುತ್ತದೆ
outcome-loses = ಸೋಲುತ್ತದೆ

## Sentences about moves and positions

idea = { $mv } ನಡೆಯು { $does }.
reply = ಪ್ರತಿನಡೆ { $mv }: ಅದು { $does }.
reply-quiet = ಪ್ರತಿನಡೆ { $mv }.
better = { $mv } ಉತ್ತಮವಾಗಿತ್ತು: ಅದು { $does }.
this-move = ಇದು
idea-shown = ಈ ನಡೆ { $does }.
reply-shown = ಕೆಂಪು ಬಾಣವೇ ಪ್ರತಿನಡೆ: ಅದು { $does }.
reply-shown-quiet = ಕೆಂಪು ಬಾಣವೇ ಪ್ರತಿನಡೆ.
reply-shown-capture = ಹುಲಿ { prey-named.accusative } ಹಿಡಿಯಬಹುದು.
reply-shown-wins = ಆಗ ಕೆಂಪು ಬಾಣದ ನಡೆ ಆಟ ಮುಗಿಸುತ್ತದೆ.
better-shown = ನೀಲಿ ಬಾಣದ ನಡೆ ಉತ್ತಮವಾಗಿತ್ತು.
better-plain = { $mv } ಉತ್ತಮವಾಗಿತ್ತು.
resist = { $mv } ಆಡಿದ್ದರೆ ಹೆಚ್ಚು ಹೊತ್ತು ತಡೆಯಬಹುದಿತ್ತು.
resist-shown = ನೀಲಿ ಬಾಣದಂತೆ ಆಡಿದ್ದರೆ ಹೆಚ್ಚು ಹೊತ್ತು ತಡೆಯಬಹುದಿತ್ತು.
already-lost = ಆಟ ಆಗಲೇ ಕೈತಪ್ಪಿತ್ತು.
now-loses = ಈಗ { side } ಗೆಲ್ಲಬಹುದು.
now-draws = ಗೆಲುವು ಕೈತಪ್ಪುತ್ತದೆ.
cost-piece = ಅದಾದ ಮೇಲೆ ಒಂದು { prey-one.accusative } ಉಳಿಸಲು ಆಗದು.
cost-capture = ಹುಲಿ { prey-named.accusative } ಹಿಡಿಯಬಹುದು.
cost-win-now = ಕೂಡಲೇ ಗೆಲ್ಲುವ ಒಂದು ನಡೆ ಇದೆ.
cost-quick-win = ಇನ್ನೂ ಬಹಳ ಬೇಗ ಗೆಲ್ಲುವ ದಾರಿ ಇದೆ.
cost-resistance = ಇದರಿಂದ ಬಹಳ ಬೇಗ ಸೋಲಾಗುತ್ತದೆ.
praise-only-move = ಬೇರೆ ಎಲ್ಲ ನಡೆಗಳೂ ಇದಕ್ಕಿಂತ ಕಳಪೆ.
praise-sacrifice = ಇದು { prey-named.accusative } ಬಲಿ ಕೊಡುತ್ತದೆ, ಅದರಿಂದ ಲಾಭವೇ ಇದೆ.
outlook-draw = ತಪ್ಪಿಲ್ಲದೆ ಆಡಿದರೆ ಡ್ರಾ.
outlook-win = { side.dative } ಗೆದ್ದೇ ತೀರುವ ದಾರಿ ಇದೆ.
outlook-win-in =
    { $count ->
        [1] { side } ಒಂದೇ ನಡೆಯಲ್ಲಿ ಗೆಲ್ಲಬಹುದು.
       *[other] { side } { $count } ನಡೆಗಳ ಒಳಗೆ ಗೆಲ್ಲಬಹುದು.
    }
outlook-goal-met = ತಪ್ಪಿಲ್ಲದೆ ಆಡಿದರೆ ಗುರಿ ಮುಟ್ಟುವಿರಿ.
outlook-goal-open = ಗುರಿ ಮುಟ್ಟುವುದು ಅನುಮಾನ.
outlook-goal-missed = ನೀವು ಗೆಲ್ಲಬಹುದು, ಆದರೆ ಗುರಿ ಮುಟ್ಟುವುದು ಕಷ್ಟ.
outlook-goal-prevented = ತಪ್ಪೇ ಮಾಡದ ಎದುರಾಳಿ ನಿಮ್ಮ ಗುರಿಯನ್ನು ತಡೆಯಬಹುದು.
tally = ಕೈಯಲ್ಲಿ: { $hand }. ಹಿಡಿದದ್ದು: { $target }ರಲ್ಲಿ { $captured }.
to-move = { side.genitive } ಸರದಿ
checking = ಆ ನಡೆಯ ಪರಿಶೀಲನೆ ನಡೆದಿದೆ…

## Hints and the guard

hint = ಸುಳಿವು
hint-show-move = ನಡೆ ತೋರಿಸಿ
hint-thinking = ಒಳ್ಳೆಯ ನಡೆಯ ಹುಡುಕಾಟ…
hint-piece = { piece-named } ನೋಡಿ.
# Accusative: only hint-piece borrows it.
piece-named =
    { $side ->
        [tigers] { tigers-named.accusative }
       *[prey] { prey-named.accusative }
    }
hint-row = { $row }ನೇ ಸಾಲನ್ನು ನೋಡಿ.
hint-row-shown = ಗುರುತು ಮಾಡಿದ ಮನೆಗಳನ್ನು ನೋಡಿ.
hint-step = { $mv } ಆಡಿ.
hint-place = { $mv } ಮನೆಯಲ್ಲಿ ಇಡಿ.
hint-shown = ಬಾಣ ತೋರಿಸಿದಂತೆ ಆಡಿ.
hint-only = ಬೇರೆ ಯಾವ ನಡೆಯೂ ಸರಿಹೋಗದು.
guard = ಕಲಿಯುವವರಿಗೆ ಕಾವಲು
guard-detail = ಅಪಾಯದಲ್ಲಿರುವ ಕಾಯಿಗಳನ್ನು ಗುರುತಿಸುತ್ತದೆ. ಒಂದು ಆಟದಲ್ಲಿ ನಾಲ್ಕು ಸಲದವರೆಗೆ ತಪ್ಪು ನಡೆಯನ್ನು ತೋರಿಸುತ್ತದೆ.
names-points = ಕೋಚ್ ಮನೆಗಳ ಹೆಸರು ಹೇಳಲಿ
names-points-detail = ಬಾಣ, ವೃತ್ತಗಳ ಜೊತೆಗೆ “b1ರಲ್ಲಿರುವ ಕಾಯಿ”
guard-danger = ಅಪಾಯದಲ್ಲಿ: { $points }.
guard-question = { $mv } ಖಚಿತವೇ?
guard-look = ಎಚ್ಚರ!
guard-trap = ಆಮೇಲೆ ನೀವು ಸಿಕ್ಕಿಬೀಳಬಹುದು.
guard-last-capture = ಅಲ್ಲಿಗೆ ಆಟ ಮುಗಿಯುತ್ತದೆ.
guard-play-anyway = ಆದರೂ ಆಡಿ
guard-think-again = ಮತ್ತೆ ಯೋಚಿಸಿ

## Review

review = ವಿಮರ್ಶೆ
reviewing = ಆಟದ ವಿಮರ್ಶೆ ನಡೆದಿದೆ…
review-done = ವಿಮರ್ಶೆ ಸಿದ್ಧವಾಗಿದೆ.
review-counts = ತಪ್ಪುಗಳು: { prey-many } { $first }, { tiger-side } { $second }.
review-slips = ಸಣ್ಣ ತಪ್ಪುಗಳು: { prey-many } { $first }, { tiger-side } { $second }.
review-lost-from-start = ತಪ್ಪಿಲ್ಲದ ಆಟದ ಎದುರು { side } ಈ ಆಟವನ್ನು ಉಳಿಸಿಕೊಳ್ಳಲು ಆಗುತ್ತಿರಲಿಲ್ಲ.
review-flawless = ಫಲಿತಾಂಶ ಬದಲಿಸಿದ ಯಾವ ನಡೆಯೂ ಕೋಚ್ ಕಣ್ಣಿಗೆ ಬೀಳಲಿಲ್ಲ.
review-no-decider = ಯಾವುದೇ ಒಂದು ನಡೆ ಫಲಿತಾಂಶವನ್ನು ನಿರ್ಧರಿಸಲಿಲ್ಲ.
review-unjudged = ನಡೆ { $number }: { $mv } ಹೇಗಿದೆ ಎಂದು ಇನ್ನೂ ನೋಡಿಲ್ಲ.
review-fine = ನಡೆ { $number }: { $mv } ಸರಿಯಾಗಿದೆ.
review-slip = ನಡೆ { $number }: { $mv } ಸಣ್ಣ ತಪ್ಪು.
review-only-move = ನಡೆ { $number }: { $mv } ಮಾತ್ರ ಸರಿಯಾದ ನಡೆ!
review-sacrifice = ನಡೆ { $number }: { $mv } ಒಳ್ಳೆಯ ಬಲಿದಾನ!
review-lost = ನಡೆ { $number }: { $mv } ಆಟವನ್ನು ಉಳಿಸಲಾರದು.
review-variation = ಪರ್ಯಾಯ
review-mistake = ನಡೆ { $number }: { $mv } ತಪ್ಪು.
review-decider = ನಡೆ { $number }: { $mv } ಆಟವನ್ನು ನಿರ್ಧರಿಸಿತು.
review-next-mistake = ತಪ್ಪುಗಳು
review-to-decider = ನಿರ್ಣಾಯಕ ನಡೆ
review-better = ಉತ್ತಮ ನಡೆ
line-refutation = { $mv } ಏಕೆ ತಪ್ಪು
line-better = ಉತ್ತಮ ನಡೆ
line-working = ಮುಂದೇನು ಎಂಬ ಲೆಕ್ಕ ನಡೆದಿದೆ…
line-next = ನಡೆ { $number }/{ $count }: { side }.
line-end = ಅದು ಇಲ್ಲಿಗೆ ತಲುಪಿಸುತ್ತದೆ.
line-pause = ನಿಲ್ಲಿಸಿ
line-play = ತೋರಿಸಿ
blockade =
    { $tigers ->
        [1] ಏಕೆ ಸಿಕ್ಕಿಬಿದ್ದಿದೆ
       *[other] ಏಕೆ ಸಿಕ್ಕಿಬಿದ್ದಿವೆ
    }
blockade-tiger =
    { $count ->
        [1] ಹುಲಿ ಕದಲಲಾರದು.
       *[other] { $count }ರಲ್ಲಿ { $number }ನೇ ಹುಲಿ ಕದಲಲಾರದು.
    }
blockade-why = { tigers-named.dative } ಪಕ್ಕದಲ್ಲಿ ಖಾಲಿ ಮನೆ ಇಲ್ಲ, ಜಿಗಿದು ಇಳಿಯಲೂ ಜಾಗವಿಲ್ಲ.
retry = ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ
retry-task = { $mv } ಬದಲು ಉತ್ತಮ ನಡೆ ಹುಡುಕಿ: { $task }.
retry-right = ಹೌದು, { $mv } ಸರಿ!
retry-wrong = ಇಲ್ಲ, { $mv } ತಪ್ಪು.
retry-slip = ಇನ್ನೂ ಇಲ್ಲ: { $mv } ಸಣ್ಣ ತಪ್ಪು.
retry-task-shown = ಕೆಂಪು ಬಾಣಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಹುಡುಕಿ.
retry-again = ಬೇರೆ ನಡೆ ಆಡಿ

## Study

study = ಅಧ್ಯಯನ
study-status = { $turn }.
study-thinking = ಪ್ರತಿ ನಡೆಯ ಪರಿಶೀಲನೆ ನಡೆದಿದೆ…
study-best = { $mv } ಅತ್ಯುತ್ತಮ.
study-move-proved = { $mv }: ಸಾಬೀತಾಗಿದೆ, ಇದು { $outcome }.
study-traps =
    { $count ->
        [1] ಬಲೆ: { $moves } ಸುರಕ್ಷಿತವಾಗಿ ಕಾಣುತ್ತದೆ, ಆದರೆ ಕಳಪೆ ನಡೆ.
       *[other] ಬಲೆಗಳು: { $moves } ಸುರಕ್ಷಿತವಾಗಿ ಕಾಣುತ್ತವೆ, ಆದರೆ ಕಳಪೆ ನಡೆಗಳು.
    }
study-more-moves = { $count } ನಡೆಗಳಲ್ಲಿ ಉತ್ತಮವಾದ { $shown } ಮಾತ್ರ ಪಟ್ಟಿಯಲ್ಲಿವೆ.
study-tried = ಹಿಂದೆ ಆಡಿ ನೋಡಿದ್ದು.
variations = ಪರ್ಯಾಯಗಳು
variations-forget = ಈ ಪರ್ಯಾಯ ಅಳಿಸಿ
variations-forget-question = ಈ ಪರ್ಯಾಯವನ್ನು ಅಳಿಸಬೇಕೇ?
variations-main = ಮುಖ್ಯ ದಾರಿ
variations-full = ಈ ನಡೆಯನ್ನು ಉಳಿಸಿಲ್ಲ: ಒಂದು ಆಟದಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ { $count } ಪರ್ಯಾಯಗಳು ಇರಬಹುದು.
study-edit = ತಿದ್ದಿ
set-up = ಕಾಯಿಗಳನ್ನು ಜೋಡಿಸಿ
set-up-detail = ಪ್ರತಿ ನಡೆಯ ಬೆಲೆ ನೋಡಿ, ಮುಂದೆ ಆಡಿ
editor-task = { piece.accusative } ಇಡಲು ಒಂದು ಮನೆಯನ್ನು ಒತ್ತಿ.
editor-advice = ಕಾಯಿಯನ್ನು ತೆಗೆಯಲು ಅದನ್ನು ಒತ್ತಿ.
editor-added = { $point }ರಲ್ಲಿ { piece.accusative } ಇಡಲಾಯಿತು.
editor-removed = { $point }ರಿಂದ { piece.accusative } ತೆಗೆಯಲಾಯಿತು.
editor-captured = ಹಿಡಿದದ್ದು: { $count }
editor-game = ಆಟ
editor-start = ಆರಂಭಕ್ಕೆ
editor-clear = ಖಾಲಿ
editor-undone = ಕೊನೆಯ ಬದಲಾವಣೆ ರದ್ದಾಯಿತು.
editor-discard-question = ಈ ಸ್ಥಿತಿಯನ್ನು ಉಳಿಸದೆ ಹೊರಡುವಿರಾ?
editor-discard = ಹೊರಡಿ
impossible-tigers = ಈ ಆಟದಲ್ಲಿ { $count } { tiger-side } ಇರಬೇಕು, ಆದರೆ ಹಲಗೆಯಲ್ಲಿ ಇರುವುದು { $found }.
impossible-prey = ಈ ಆಟದಲ್ಲಿ { prey-count } ಇರಬೇಕು, ಆದರೆ ಇಲ್ಲಿ ಹಲಗೆಯಲ್ಲಿ { $board }, ಕೈಯಲ್ಲಿ { $hand }, ಹಿಡಿದದ್ದು { $captured }.
impossible-captures = ಹಿಡಿದದ್ದು { $captured } ಆಗಲು ಸಾಧ್ಯವಿಲ್ಲ: { $target } ಆದಾಗಲೇ ಆಟ ಮುಗಿಯುತ್ತದೆ.

## Pasting

paste = ಆಟ ಅಂಟಿಸಿ
paste-detail = ಪಠ್ಯವಾಗಿ ಬಂದ ಆಟವನ್ನು ನೋಡಿ, ವಿಮರ್ಶಿಸಿ
paste-field = ಆಟ ಅಥವಾ ಸ್ಥಿತಿ
paste-advice = ಹಂಚಿದ ಆಟವನ್ನು, “1. c1 a1b2 2. d1” ರೀತಿಯ ನಡೆಗಳ ಪಟ್ಟಿಯನ್ನು, ಅಥವಾ “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0” ರೀತಿಯ ಸ್ಥಿತಿಯನ್ನು ಅಂಟಿಸಿ.
paste-open = ತೆರೆಯಿರಿ
paste-result = ಫಲಿತಾಂಶ
paste-winner = { side.dative } ಗೆಲುವು
unread-empty = ಈ ಪಠ್ಯದಲ್ಲಿ ಆಟ ಇಲ್ಲ.
unread-too-long = ಈ ಪಠ್ಯ ತುಂಬಾ ಉದ್ದವಿದೆ: ಮಿತಿ 1 MiB.
unread-too-many-moves = ಒಂದು ಆಟದಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ { $count } ನಡೆಗಳು ಇರಬಹುದು.
unread-unclosed-tag = { $tag } ಟ್ಯಾಗ್ ಮುಚ್ಚಿಲ್ಲ. ಅದನ್ನು [{ $tag } "…"] ಎಂದು ಬರೆಯಿರಿ.
unread-stray-tag = { $tag } ಟ್ಯಾಗ್ ಎರಡು ಸಲ ಅಥವಾ ನಡೆಗಳ ನಂತರ ಬಂದಿದೆ. ಒಮ್ಮೆಗೆ ಒಂದೇ ಆಟ ಅಂಟಿಸಿ.
unread-rules = ನಿಯಮಗಳಲ್ಲಿ { $text } ಎಂಬ ಭಾಗವನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ.
unread-two-rule-sets = ಈ ಪಠ್ಯದಲ್ಲಿ { $first } ಮತ್ತು { $second } ಎರಡೂ ಇವೆ. ಆಟ ಆಡಿದ ನಿಯಮಗಳನ್ನು ಮಾತ್ರ ಉಳಿಸಿ.
unread-two-positions = ಈ ಪಠ್ಯದಲ್ಲಿ ಎರಡನೇ ಸ್ಥಿತಿಯೂ ಇದೆ. ನಡೆಗಳ ಮೇಲೆ ಆರಂಭದ ಸ್ಥಿತಿಯನ್ನು ಮಾತ್ರ ಕೊಡಿ.
link-truncated = ಈ ಲಿಂಕ್ ಅರ್ಧಕ್ಕೇ ತುಂಡಾಗಿದೆ. ಪೂರ್ತಿ ಸಂದೇಶವನ್ನು ಕಾಪಿ ಮಾಡಿ, ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
link-altered = ಈ ಲಿಂಕ್ ದಾರಿಯಲ್ಲಿ ಬದಲಾಗಿದೆ. ಮತ್ತೆ ಕಳಿಸಲು ಕೇಳಿ.
link-newer = ಈ ಲಿಂಕಿಗೆ ಹೊಸ ಆಪ್ ಬೇಕು. ಆಪ್ ಅಪ್ಡೇಟ್ ಮಾಡಿ, ಮತ್ತೆ ತೆರೆಯಿರಿ.
link-several = ಇಲ್ಲಿ ಒಂದಕ್ಕಿಂತ ಹೆಚ್ಚು ಲಿಂಕುಗಳಿವೆ. ಇತ್ತೀಚಿನದನ್ನು ಮಾತ್ರ ಬಳಸಿ.
unread-foreign = ಇದು ಬೇರೆ ತಂತ್ರಾಂಶದ ರೂಪದಂತೆ ಕಾಣುತ್ತದೆ. ಈ ಆಪ್ “1. c3 a1b1” ರೀತಿಯ ನಡೆಗಳನ್ನು, OBX ಅನ್ನು ಮತ್ತು baghchal ಎಂಬ Python ಪ್ಯಾಕೇಜಿನ ರೂಪಗಳನ್ನು ಓದುತ್ತದೆ.
unread-bracket = ಒಂದು ಆವರಣಕ್ಕೆ ಜೋಡಿ ಇಲ್ಲ. ಪರ್ಯಾಯವನ್ನು “1. c3 (1. c1 a1b2) a1b1” ಎಂದು ಬರೆಯಿರಿ.
unread-in-variation = ಒಂದು ಪರ್ಯಾಯದಲ್ಲಿ: { $why }
unread-variations = ಒಂದು ಆಟದಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ { $count } ಪರ್ಯಾಯಗಳು, ಒಂದರೊಳಗೊಂದು { $depth } ಪದರದವರೆಗೆ ಇರಬಹುದು.
unread-ambiguous = ಇದರ ಕೊನೆಯ ಮನೆ ಇನ್ನೊಂದು ಜಿಗಿತವೂ ಆಗಿರಬಹುದು, ಪ್ರತಿನಡೆಯೂ ಆಗಿರಬಹುದು. ಪ್ರತಿ ನಡೆಯನ್ನು ಮಧ್ಯೆ ಜಾಗ ಬಿಡದೆ ಬರೆಯಿರಿ.
unread-result = ಫಲಿತಾಂಶ “{ $text }” ಸರಿಯಿಲ್ಲ: ಅದು 1-0, 0-1, 1/2-1/2 ಅಥವಾ * ಆಗಿರಬೇಕು.
unread-move = { side.genitive } { $number }ನೇ ನಡೆ, “{ $text }”: { $why }
unread-after-result = ಇದು ಫಲಿತಾಂಶದ ನಂತರ ಬಂದಿದೆ. ಒಮ್ಮೆಗೆ ಒಂದೇ ಆಟ ಅಂಟಿಸಿ.
unread-rows = ಸ್ಥಿತಿಗೆ { $count } ಸಾಲು ಬೇಕು, ಆದರೆ ಇರುವುದು { $found }.
unread-row = { $row }ನೇ ಸಾಲಿಗೆ { $count } ಮನೆ ಬೇಕು, ಆದರೆ ಇರುವುದು { $found }.
unread-piece = { $text } ಕಾಯಿ ಅಲ್ಲ: T, G ಅಥವಾ X ಬರೆಯಿರಿ.
unread-field = { $text } ಸ್ಥಿತಿಯ ಭಾಗ ಅಲ್ಲ, ಅಥವಾ ಎರಡು ಸಲ ಬಂದಿದೆ.
unread-position = ಸ್ಥಿತಿಯಲ್ಲಿ ಸಾಲುಗಳು, ಸರದಿಯ ಪಕ್ಷ ಮತ್ತು ಎಣಿಕೆಗಳು ಇರಬೇಕು, ಉದಾಹರಣೆಗೆ “{ $example }”.
