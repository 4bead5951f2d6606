### Model-translated from en/coach.ftl, which explains the variables.

## What a move does. Each one finishes a sentence whose subject is the move.

prey-named =
    { $named ->
        [no] రింగులోని
       *[yes] { $points } మీది
    } { $count ->
        [one] { prey-one }
       *[other] { prey-many }
    }
    .accusative =
        { $named ->
            [no] రింగులోని
           *[yes] { $points } మీది
        } { $count ->
            [one] { prey-one.accusative }
           *[other] { prey-many.accusative }
        }
    .oblique =
        { $named ->
            [no] రింగులోని
           *[yes] { $points } మీది
        } { $count ->
            [one] { prey-one }
           *[other] { prey-many.oblique }
        }
tigers-named =
    { $named ->
        [no] రింగులోని
       *[yes] { $points } మీది
    } { $count ->
        [one] పులి
       *[other] పులులు
    }
    .accusative =
        { $named ->
            [no] రింగులోని
           *[yes] { $points } మీది
        } { $count ->
            [one] పులిని
           *[other] పులులను
        }
    .dative =
        { $named ->
            [no] రింగులోని
           *[yes] { $points } మీది
        } { $count ->
            [one] పులికి
           *[other] పులులకు
        }
does-win = ఆటను గెలిపిస్తుంది
does-draw = ఆటను డ్రా చేస్తుంది
does-capture = { prey-named.accusative } చంపుతుంది
does-force-capture = { prey-named.accusative } బెదిరించి, వేటను ఖాయం చేస్తుంది
does-threaten = { prey-named.accusative } బెదిరిస్తుంది
does-free = { tigers-named.accusative } విడిపిస్తుంది
does-escape = { tigers-named.accusative } చిక్కుకోక ముందే తప్పిస్తుంది
does-save = { prey-named.accusative } కాపాడుతుంది
does-shut-in = { tigers-named.accusative } కట్టేస్తుంది
does-offer = { prey-named.accusative } ఎర వేస్తుంది
does-shelter = { prey-one.accusative } పులి దూకలేని చోట ఉంచుతుంది
does-cramp = { tiger-side.oblique } దారులు తగ్గిస్తుంది
does-leave-no-capture = దేన్నీ చంపే వీలు లేకుండా చేస్తుంది
does-take-crossing = ఎనిమిది గీతలు కలిసే చుక్కను ఆక్రమిస్తుంది
does-gain-room = { tiger-side.oblique } దారులు పెంచుతుంది
does-both = { $first }, ఆపై { $second }
outcome-wins = గెలుస్తుంది
outcome-draws = డ్రా చేస్తుంది
outcome-loses = ఓడిపోతుంది

## Sentences about moves and positions

idea = { $mv } ఎత్తు { $does }.
reply = జవాబుగా { $mv } ఎత్తు { $does }.
reply-quiet = దీనికి జవాబు { $mv }.
better = ఇంతకన్నా మంచి ఎత్తు { $mv }: అది { $does }.
this-move = ఇది
idea-shown = ఈ ఎత్తు { $does }.
reply-shown = ఎర్ర బాణమే జవాబు: అది { $does }.
reply-shown-quiet = ఎర్ర బాణమే జవాబు.
reply-shown-capture = పులి { prey-named.oblique } మీదుగా దూకగలదు.
reply-shown-wins = అప్పుడు ఎర్ర బాణం ఆటను ముగిస్తుంది.
better-shown = నీలి బాణం ఇంతకన్నా మంచిది.
better-plain = ఇంతకన్నా మంచి ఎత్తు { $mv }.
resist = { $mv } ఆడితే ఇంకొంత సేపు నిలిచేవారు.
resist-shown = నీలి బాణంతో ఇంకొంత సేపు నిలిచేవారు.
already-lost = ఆట అప్పటికే చేజారింది.
now-loses = ఇప్పుడు { side } గెలవడానికి దారి ఉంది.
now-draws = గెలుపు చేజారుతుంది.
cost-piece = ఆ తర్వాత ఒక { prey-one.accusative } కాపాడలేరు.
cost-capture = పులి { prey-named.accusative } చంపగలదు.
cost-win-now = వెంటనే గెలిచే ఎత్తు ఒకటి ఉంది.
cost-quick-win = ఇంకా చాలా త్వరగా గెలవవచ్చు.
cost-resistance = దీనితో చాలా త్వరగా ఓడిపోతారు.
praise-only-move = మిగతా ఏ ఎత్తూ ఇంత మంచిది కాదు.
praise-sacrifice = ఇది { prey-named.accusative } వదులుకుంటుంది, అయినా లాభమే.
outlook-draw = తప్పులేకుండా ఆడితే డ్రా.
outlook-win = సరిగ్గా ఆడితే గెలుపు { side.oblique }దే.
outlook-win-in =
    { $count ->
        [one] { side } ఒకే ఎత్తులో గెలవవచ్చు.
       *[other] { side } { $count } ఎత్తుల లోపు గెలవవచ్చు.
    }
outlook-goal-met = తప్పులేకుండా ఆడితే లక్ష్యం చేరతారు.
outlook-goal-open = మీ లక్ష్యం చేరడం అనుమానమే.
outlook-goal-missed = మీరు గెలవగలరు, కానీ లక్ష్యం చేరడం కష్టం.
outlook-goal-prevented = తప్పు చేయని ప్రత్యర్థి మీ లక్ష్యాన్ని అడ్డుకోగలరు.
tally = చేతిలో: { $hand }. చంపినవి: { $captured }/{ $target }.
to-move = { side.oblique } వంతు
checking = ఆ ఎత్తును పరిశీలిస్తోంది…

## Hints and the guard

hint = సూచన
hint-show-move = ఎత్తు చూపు
hint-thinking = మంచి ఎత్తు వెతుకుతోంది…
hint-piece = { piece-named.accusative } చూడండి.
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
    .accusative =
        { $side ->
            [tigers] { tigers-named.accusative }
           *[prey] { prey-named.accusative }
        }
hint-row = { $row }వ వరుస చూడండి.
hint-row-shown = గుర్తు పెట్టిన చుక్కలు చూడండి.
hint-step = { $mv } ఆడండి.
hint-place = { $mv } మీద పెట్టండి.
hint-shown = బాణం చూపినట్టు ఆడండి.
hint-only = వేరే ఏ ఎత్తూ పనికిరాదు.
guard = కొత్తవారికి కాపలా
guard-detail = ప్రమాదంలో ఉన్న పావులకు గుర్తు పెడుతుంది. ఆటకు నాలుగు సార్ల వరకు తప్పు ఎత్తును చూపుతుంది.
names-points = కోచ్ చుక్కల పేర్లు చెప్పాలి
names-points-detail = బాణాలు, రింగులతో పాటు “b1 మీది పావు” అని
guard-danger = ప్రమాదంలో: { $points }.
guard-question = నిజంగా { $mv } ఆడతారా?
guard-look = జాగ్రత్త!
guard-trap = అప్పుడు మీరు చిక్కుకోవచ్చు.
guard-last-capture = దానితో ఆట ముగిసిపోతుంది.
guard-play-anyway = అయినా ఆడు
guard-think-again = మళ్లీ ఆలోచించు

## Review

review = సమీక్ష
reviewing = ఆటను సమీక్షిస్తోంది…
review-done = సమీక్ష సిద్ధం.
review-counts = తప్పులు: { prey-many } { $first }, { tiger-side } { $second }.
review-slips = పొరపాట్లు: { prey-many } { $first }, { tiger-side } { $second }.
review-lost-from-start = ప్రత్యర్థి తప్పులేకుండా ఆడితే, ఈ ఆటలో { side.dative } ఓటమి తప్పేది కాదు.
review-flawless = ఫలితాన్ని మార్చిన ఎత్తు ఏదీ కోచ్ కంట పడలేదు.
review-no-decider = ఫలితం ఏ ఒక్క ఎత్తుతోనూ తేలలేదు.
review-unjudged = ఎత్తు { $number }: { $mv } మంచిదో కాదో ఇంకా తేలలేదు.
review-fine = ఎత్తు { $number }: { $mv } బాగుంది.
review-slip = ఎత్తు { $number }: { $mv } చిన్న పొరపాటు.
review-only-move = ఎత్తు { $number }: { $mv } ఒక్కటే దారి!
review-sacrifice = ఎత్తు { $number }: { $mv } మంచి త్యాగం!
review-lost = ఎత్తు { $number }: { $mv } ఆడినా ఓటమి తప్పదు.
review-variation = వేరే దారి
review-mistake = ఎత్తు { $number }: { $mv } తప్పు.
review-decider = ఎత్తు { $number }: { $mv } ఆటను తేల్చింది.
review-next-mistake = తప్పులు
review-to-decider = కీలక ఎత్తు
review-better = మంచి ఎత్తు
line-refutation = { $mv } ఎందుకు తప్పు
line-better = మెరుగైన ఎత్తు
line-working = తర్వాత ఏమవుతుందో లెక్కిస్తోంది…
line-next = ఎత్తు { $number }/{ $count }: { side }.
line-end = చివరికి ఇలా అవుతుంది.
line-pause = ఆపు
line-play = నడుపు
blockade =
    { $tigers ->
        [one] ఎందుకు చిక్కింది
       *[other] ఎందుకు చిక్కాయి
    }
blockade-tiger =
    { $count ->
        [one] పులికి దారి లేదు.
       *[other] { $count } పులుల్లో { $number }వ పులికి దారి లేదు.
    }
blockade-why = { tigers-named.dative } పక్కన ఏ చుక్కా ఖాళీగా లేదు. దూకినా దిగడానికి చోటు లేదు.
retry = మళ్లీ ఆడు
retry-task = { $mv } కన్నా మంచి ఎత్తు వేయండి: { $task }.
retry-right = అవును, { $mv } సరైన ఎత్తు!
retry-wrong = కాదు, { $mv } తప్పు.
retry-slip = ఇంకా కాదు: { $mv } చిన్న పొరపాటు.
retry-task-shown = ఎర్ర బాణం కన్నా మంచి ఎత్తు వెతకండి.
retry-again = మరొకటి ఆడు

## Study

study = విశ్లేషణ
study-status = { $turn }.
study-thinking = ప్రతి ఎత్తునూ పరిశీలిస్తోంది…
study-best = ఉత్తమ ఎత్తు { $mv }.
study-move-proved = { $mv }: { $outcome } అని రుజువైంది.
study-traps =
    { $count ->
        [one] ఉచ్చు: { $moves } బాగానే కనిపిస్తుంది, కానీ నష్టం.
       *[other] ఉచ్చులు: { $moves } బాగానే కనిపిస్తాయి, కానీ నష్టం.
    }
study-more-moves = { $count } ఎత్తుల్లో ఉత్తమమైన { $shown } ఇక్కడ ఉన్నాయి.
study-tried = ఇదివరకు ఆడి చూశారు.
variations = వేరే దారులు
variations-forget = ఈ దారి తీసేయి
variations-forget-question = ఈ దారిని తీసేయాలా?
variations-main = అసలు దారి
variations-full = ఈ ఎత్తు సేవ్ కాదు: ఒక ఆటలో { $count } వేరే దారుల వరకే ఉండవచ్చు.
study-edit = మార్చు
set-up = పావులు అమర్చు
set-up-detail = ఏ ఎత్తు ఎంత మంచిదో చూసి, ఆడండి
editor-task = { piece.accusative } పెట్టడానికి చుక్కను తాకండి.
editor-advice = పావును తీసేయడానికి దాన్ని తాకండి.
editor-added = { $point } మీద { piece.accusative } పెట్టారు.
editor-removed = { $point } నుంచి { piece.accusative } తీసేశారు.
editor-captured = చంపినవి: { $count }
editor-game = ఆట
editor-start = రీసెట్
editor-clear = చెరిపేయి
editor-undone = చివరి మార్పు వాపసు అయింది.
editor-discard-question = ఈ స్థితిని వదిలేసి వెళ్తారా?
editor-discard = వదిలేయి
impossible-tigers = ఈ ఆటలో { $count } { tiger-side } ఉండాలి. బోర్డు మీద ఉన్నవి: { $found }.
impossible-prey = ఈ ఆటలో { prey-count } ఉండాలి. కానీ ఇక్కడ బోర్డు మీద { $board }, చేతిలో { $hand }, చంపినవి { $captured }.
impossible-captures = చంపినవి { $captured } ఉండడం కుదరదు: { $target } కాగానే ఆట ముగుస్తుంది.

## Pasting

paste = ఆటను అతికించు
paste-detail = టెక్స్టుగా వచ్చిన ఆటను చూడండి, సమీక్షించండి
paste-field = ఆట లేదా స్థితి
paste-advice = ఎవరైనా పంపిన ఆటను గానీ, “1. c1 a1b2 2. d1” లాంటి ఎత్తుల జాబితాను గానీ, “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0” లాంటి స్థితిని గానీ అతికించండి.
paste-open = తెరువు
paste-result = ఫలితం
paste-winner = గెలుపు { side.oblique }ది
unread-empty = ఈ టెక్స్టులో ఆట లేదు.
unread-too-long = ఈ టెక్స్టు మరీ పెద్దది: పరిమితి 1 MiB.
unread-too-many-moves = ఒక ఆటలో { $count } ఎత్తుల వరకే ఉండవచ్చు.
unread-unclosed-tag = { $tag } ట్యాగును మూయలేదు. ఇలా రాయండి: [{ $tag } "…"].
unread-stray-tag = { $tag } ట్యాగు రెండు సార్లు గానీ, ఎత్తుల తర్వాత గానీ వచ్చింది. ఒకసారికి ఒకే ఆట అతికించండి.
unread-rules = నియమాలు { $text } దగ్గర అర్థం కాలేదు.
unread-two-rule-sets = ఈ టెక్స్టులో { $first }, { $second } రెండూ ఉన్నాయి. ఆట ఆడిన నియమాలనే ఉంచండి.
unread-two-positions = ఈ టెక్స్టులో రెండో స్థితి ఉంది. ఎత్తుల పైన ఆరంభ స్థితి ఒక్కటే ఇవ్వండి.
link-truncated = ఈ లింకు పూర్తిగా లేదు. మెసేజీ మొత్తం కాపీ చేసి, మళ్లీ ప్రయత్నించండి.
link-altered = ఈ లింకు దారిలో మారిపోయింది. మళ్లీ పంపమని అడగండి.
link-newer = ఈ లింకుకు కొత్త యాప్ కావాలి. యాప్ అప్డేట్ చేసి, మళ్లీ తెరవండి.
link-several = ఇక్కడ ఒకటి కన్నా ఎక్కువ లింకులు ఉన్నాయి. చివర వచ్చినదే వాడండి.
unread-foreign = ఇది వేరే ప్రోగ్రామ్ ఫార్మాట్ లాగా ఉంది. ఈ యాప్ “1. c3 a1b1” లాంటి ఎత్తులు, OBX, Python ప్యాకేజీ baghchal ఫార్మాట్లు చదవగలదు.
unread-bracket = ఒక బ్రాకెట్టుకు జత లేదు. వేరే దారిని ఇలా రాయండి: “1. c3 (1. c1 a1b2) a1b1”.
unread-in-variation = వేరే దారిలో: { $why }
unread-variations = ఒక ఆటలో { $count } వేరే దారుల వరకు, ఒకదానిలో ఒకటిగా { $depth } పొరల వరకు ఉండవచ్చు.
unread-ambiguous = దీని చివరి చుక్క మరో దూకు కావచ్చు, జవాబు ఎత్తు కావచ్చు. ప్రతి ఎత్తునూ ఖాళీలు లేకుండా రాయండి.
unread-result = “{ $text }” సరైన ఫలితం కాదు. 1-0, 0-1, 1/2-1/2 లేదా * ఉండాలి.
unread-move = { side.oblique } ఎత్తు { $number }, “{ $text }”: { $why }
unread-after-result = ఇది ఫలితం తర్వాత వచ్చింది. ఒకసారికి ఒకే ఆట అతికించండి.
unread-rows = ఈ స్థితికి { $count } వరుసలు కావాలి. ఉన్నవి: { $found }.
unread-row = { $row }వ వరుసలో ఉండాల్సిన చుక్కలు: { $count }. ఉన్నవి: { $found }.
unread-piece = { $text } పావు కాదు: T, G లేదా X రాయండి.
unread-field = { $text } స్థితిలో భాగం కాదు, లేదా రెండు సార్లు వచ్చింది.
unread-position = స్థితిలో వరుసలు, ఎవరి వంతో, లెక్కలు ఉండాలి. ఉదాహరణ: “{ $example }”.
