### What a hinted move is for. coach.ftl explains prey-named, tigers-named and $count.
### $number is the plan's own number. A child of seven must be able to follow each sentence.

## Either side

plan-win = This wins the game!
plan-draw = This ends the game in a draw.
plan-count-down = You can win in { $number } moves now.
plan-close-in =
    { $side ->
        [tigers] Creep up on { prey-named }.
       *[prey] Close in on { tigers-named }.
    }
plan-resist = Things look bad, but this holds out longest.
plan-best = A quiet move is best here.

## The prey

plan-lure = Give away { prey-named }: the tiger that takes it can be shut in.
plan-sacrifice = Give up a { prey-one } on purpose. Keeping it would turn out worse.
plan-let-go = You cannot save every { prey-one } now. This loses the least.
plan-keep-offer = Leave { prey-named } as bait.
plan-block = This saves { prey-named }: the tiger has nowhere to land.
plan-flee = Step away, and { prey-named } cannot be jumped.
plan-shut-in =
    { $number ->
        [0] This shuts in { tigers-named }.
       *[other] This shuts in { tigers-named }: { $number } left.
    }
plan-stop-fork = A tiger was about to catch a { prey-one }. This spoils its plan.
plan-leave-one-exit = This leaves { tigers-named } just one way out.
plan-fence-off =
    { $number ->
        [one] Build a fence: no tiger can walk to the empty point behind it.
       *[other] Build a fence: no tiger can walk to the { $number } empty points behind it.
    }
plan-cramp =
    { $number ->
        [one] Take away room: only one move is left for the { tiger-side }.
       *[other] Take away room: { $number } moves are left for the { tiger-side }.
    }
plan-cover = Stand behind { prey-named }, to guard it.
plan-corner = No tiger can ever jump a { prey-one } in a corner.
plan-make-way = Make room, so that a friend can come up behind.
plan-edge = Keep to the edge, where a { prey-one } is hard to jump.
plan-join = Stay close to { prey-named }. Friends guard each other.
plan-keep-shut = This keeps { tigers-named } shut in.
plan-keep-away = No tiger is near this point.
plan-safe = After this, every { prey-one } is safe.

## The tigers

plan-first-capture = Jump { prey-named } for your first catch.
plan-capture = Take { prey-named }: then { $number } more to win.
plan-last-but-one = Catch { prey-named }, and one more wins!
plan-decline = Do not take { prey-named } yet. This is better.
plan-fork = Attack { prey-named } together. One of them will be yours.
plan-force-capture = Whatever they do next, you will catch a { prey-one }.
plan-free = This lets { tigers-named } out.
plan-escape = Get { tigers-named } out before it is shut in.
plan-hunt = This starts a chase that catches a { prey-one } in two more moves.
plan-threaten = Get ready to jump { prey-named }.
plan-crossing = From there a tiger can go eight ways.
plan-gain-room = Get more room: you will have { $number } moves.
plan-spread = Keep your tigers apart, so that they do not block each other.
plan-keep-moving = This tiger will have { $number } ways to go.
