### For the player who gets serious: the report on a game, openings, ratings, studies, courses and the run of puzzles.

## The report

report = Report
report-moves = Step through
# The graph's three lanes. Each has room for a short word or two.
report-lane-outcome = Who wins
report-lane-captures = Captures
report-lane-danger = Danger
report-legend = Tap the graph. Pale captures could be forced. A tall bar means few safe moves.
report-proved = ✓ marks what is proved.
report-side = { side-name }: accuracy { $percent }%
report-faults = Mistakes: { $mistakes } · Slips: { $slips }
report-book-left = Left the book at move { $number }
report-book-kept = Kept to the book
# $mv is a numbered move, such as “12. c3?”.
report-retry = Try again: { $mv }

## What a move does, when it does nothing more. Each finishes a sentence whose subject is the move.

does-wait = takes nothing, and makes no new threat
does-leave-danger = leaves the threat standing

## Study and openings

study-drawn-move = { $mv } { $outcome } · { $count } taken · { $wrong }/{ $replies }
study-captures = Captures that the { tiger-side } can force: { $count }.
study-replies = Replies that go wrong: { $wrong } of { $replies }.
study-opening-results = { $name } ({ $results }).
openings = Openings
openings-detail = Their names, and your results with each
openings-about = An opening is named by the shape of the first goats, in any order and any mirror image. The names are this app's own. In Study, the number on a drawn move is the captures that the tigers can force, and its ring shows how many replies go wrong.
openings-unplayed = Not yet played against the computer
opening-gate = The Gate
opening-wall = The Wall
opening-elbow = The Elbow
opening-span = The Span
opening-spike = The Spike
opening-doorstep = The Doorstep
opening-diagonal = The Diagonal
opening-porch = The Porch
opening-heart = The Heart
opening-wing = The Wing
opening-foot = The Foot
opening-belt = The Belt
opening-shoulder = The Shoulder
opening-flank = The Flank

## Studies that are kept

studies = Your studies
studies-detail = Positions and games, with your notes
studies-none = You have kept no study yet. In Study, press “Keep and note”.
study-keep = Keep and note
study-name = Name of this study
study-note = Your note on this position
study-note-too-long = A note can have up to { $count } characters. This one is not kept until it is shorter.
study-full = This study has no room for more.
study-delete = Delete this study
study-delete-question = Delete this study and its notes?
restored-studies =
    { $count ->
        [one] Added { $count } study.
       *[other] Added { $count } studies.
    }

## Ratings

rating = Your rating
rating-detail = How it has changed, and an opponent to match it
rating-value = { $rating } ± { $margin }
rating-none = No rated game yet
rating-about = The scale is this app's own. Games against the computer count, under the usual rules and without help.
rating-graph = Your rating over your last games, from { $first } to { $second }
rating-game = Game { $number }
rating-play = Play a close game
rating-now = Your rating is now { $rating }.
name-rated = { $name }, rated { $rating }
entry-rated = { side-name }, against a rating of { $rating }
faults-title = Your most common mistake
faults-count = { $count } of { $total } found in your games. Press for puzzles of this kind.
fault-loose-prey = Leaving a piece open to attack
fault-missed-trap = Missing a way to shut a tiger in
fault-missed-capture = Missing a capture, or a threat that wins one
fault-lost-freedom = Letting your tigers be shut in

## Courses

courses = Courses
courses-detail = Openings, endings and sacrifices, against the computer
courses-about = Any sound move is accepted. A drill that you fail comes back at the end, and again the next day.
course-opening = A sound opening
course-endings = Endings
course-sacrifice = The sacrifice
course-tally = Done: { $done } of { $count }
course-again = To practise again: { $count }
course-done = The course is done for today!
drill-win = Win as the { side }.
drill-hold = Sound moves to make as the { side }: { $count }.
drill-passed = Well played!
drill-comes-back = Done. This one will come back.
drill-bagh-chal-prey = Start in the middle of a side, and keep to the edge. That concedes the fewest captures.
drill-bagh-chal-tigers = The goats have made their best start. Keep your tigers free, and look for two threats at once.
drill-aadu-puli-attam-prey = Start on a wing or in the two lowest rows. The tigers can then force no capture.
drill-aadu-puli-attam-tigers = The goats have made a good start. Bring your tigers down before they are shut in at the top.
drill-prey-trap = Most moves lose here, and some of them look safe. Ask what the tigers would threaten next.
drill-tiger-trap = A natural move loses here. Check that your tigers keep a way out.
drill-punish = The goats have gone wrong. There is no capture yet, but you can win.
drill-last-tiger = Only one tiger can still move. Take its points away, and keep the others shut in.
drill-squeeze = Few moves keep the win. Give no tiger a jump that frees it.
drill-hold-prey = One more capture loses. Keep your goats where they cover each other.
drill-hold-tigers = Most moves let the goats close in. Keep room to step back and forth.
drill-hunt = There is no capture yet. Make threats until one cannot be met.
drill-lure = Offer a goat. The tiger that takes it lands where it can be shut in.
drill-long-lure = Give up a goat to shut one tiger in. Then close in on the rest.
drill-refuse = The goat on offer is bait. Find a move that leaves it.

## The run of puzzles

run = Three-minute run
run-detail = As many puzzles as you can solve
run-about = You have three minutes, and one try at each puzzle. They grow harder as you go. Your puzzle rating does not change.
run-best = Your best: { $count }
run-new-best = A new best!
run-over = Time is up. Solved: { $count }.
# $time is such as 2:41.
run-title = { $time } · Solved: { $count }

## In a browser

offline-all = Keep every game offline
offline-all-detail = Downloads 34 MB now. Otherwise each game's tables come when you first play it.
web-offline-played = The games that you have played here now work with no network.
