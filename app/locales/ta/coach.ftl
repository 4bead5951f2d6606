### Model-translated from en/coach.ftl, which explains the variables.

## What a move does. prey-named, tigers-named and piece-named are in the accusative.

prey-named =
    { $named ->
        [no] வட்டமிட்ட
       *[yes] { $points }-இல் உள்ள
    } { $count ->
        [one] { prey-one.accusative }
       *[other] { prey-many.accusative }
    }
tigers-named =
    { $named ->
        [no] வட்டமிட்ட
       *[yes] { $points }-இல் உள்ள
    } { $count ->
        [one] புலியை
       *[other] புலிகளை
    }
does-win = வெற்றி தருகிறது
does-draw = ஆட்டத்தைச் சமன் செய்கிறது
does-capture = { prey-named } வெட்டுகிறது
does-force-capture = { prey-named }க் குறிவைத்து, ஒரு வெட்டை உறுதி செய்கிறது
does-threaten = { prey-named }க் குறிவைக்கிறது
does-free = { tigers-named } விடுவிக்கிறது
does-escape = { tigers-named }ச் சிக்கும் முன் தப்ப வைக்கிறது
does-save = { prey-named }க் காப்பாற்றுகிறது
does-shut-in = { tigers-named } மடக்குகிறது
does-offer = { prey-named } இரையாக வைக்கிறது
does-shelter = புலி தாண்ட முடியாத இடத்தில் { prey-one.accusative } வைக்கிறது
does-cramp = { tiger-side.dative } வழிகளைக் குறைக்கிறது
does-leave-no-capture = வெட்ட எதையும் விடவில்லை
does-take-crossing = எட்டுக் கோடுகள் சேரும் புள்ளியைப் பிடிக்கிறது
does-gain-room = { tiger-side.dative } அதிக வழிகளைத் தருகிறது
does-both = { $first }; { $second }
outcome-wins = வெல்லும்
outcome-draws = சமன் செய்யும்
outcome-loses = தோற்கும்

## Sentences about moves and positions

idea = { $mv } { $does }.
reply = பதில் நகர்வு { $mv } { $does }.
reply-quiet = பதில் நகர்வு { $mv }.
better = { $mv } இதைவிட நல்லது: அது { $does }.
this-move = இது
idea-shown = இந்த நகர்வு { $does }.
reply-shown = சிவப்பு அம்புதான் பதில்: அது { $does }.
reply-shown-quiet = சிவப்பு அம்புதான் பதில்.
reply-shown-capture = புலி { prey-named } வெட்டலாம்.
reply-shown-wins = பிறகு சிவப்பு அம்பு ஆட்டத்தை முடிக்கும்.
better-shown = நீல அம்பு இதைவிட நல்லது.
better-plain = { $mv } இதைவிட நல்லது.
resist = { $mv } இன்னும் தாக்குப் பிடித்திருக்கும்.
resist-shown = நீல அம்பு இன்னும் தாக்குப் பிடித்திருக்கும்.
already-lost = ஆட்டம் முன்பே கைவிட்டுப் போனது.
now-loses = இனி { side } வெல்ல முடியும்.
now-draws = வெற்றி நழுவுகிறது.
cost-piece = அதன் பிறகு ஒரு { prey-one.accusative } இழக்க நேரும்.
cost-capture = புலி { prey-named } வெட்டலாம்.
cost-win-now = உடனே வெல்ல ஒரு நகர்வு உண்டு.
cost-quick-win = இன்னும் சீக்கிரம் வெல்ல வழி உண்டு.
cost-resistance = இதனால் மிகச் சீக்கிரம் தோல்வி வரும்.
praise-only-move = மற்ற எல்லா நகர்வும் இதைவிட மோசம்.
praise-sacrifice = இது { prey-named } விட்டுத் தருகிறது. அதனால் லாபம்தான்.
outlook-draw = சரியாக ஆடினால் சமன்.
outlook-win = சரியாக ஆடினால் { side } வெல்லும்.
outlook-win-in =
    { $count ->
        [one] { side } ஒரே நகர்வில் வெல்ல முடியும்.
       *[other] { side } { $count } நகர்வுக்குள் வெல்ல முடியும்.
    }
outlook-goal-met = சரியாக ஆடினால் இலக்கை அடையலாம்.
outlook-goal-open = இலக்கு உறுதியில்லை.
outlook-goal-missed = வெல்லலாம், ஆனால் இலக்கு அநேகமாகத் தவறும்.
outlook-goal-prevented = தவறே செய்யாத எதிராளி இலக்கைத் தடுக்க முடியும்.
tally = கையில்: { $hand }. வெட்டியது: { $target }-இல் { $captured }.
to-move = { side-name } ஆடும் முறை
checking = நகர்வைச் சரிபார்க்கிறது…

## Hints and the guard

hint = குறிப்பு
hint-show-move = காட்டு
hint-thinking = நல்ல நகர்வைத் தேடுகிறது…
hint-piece = { piece-named }ப் பாருங்கள்.
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
hint-row = வரிசை { $row }-ஐப் பாருங்கள்.
hint-row-shown = குறியிட்ட புள்ளிகளைப் பாருங்கள்.
hint-step = { $mv } என்று நகர்த்துங்கள்.
hint-place = { $mv }-இல் வையுங்கள்.
hint-shown = அம்பு காட்டுவதை ஆடுங்கள்.
hint-only = வேறு எதுவும் சரிவராது.
guard = கற்பவருக்குக் காவல்
guard-detail = ஆபத்தில் உள்ள காய்களைக் காட்டும். ஓர் ஆட்டத்தில் நான்கு முறை வரை மோசமான நகர்வைப் பற்றி எச்சரிக்கும்.
names-points = புள்ளிகளின் பெயரைச் சொல்
names-points-detail = அம்பு, வட்டத்தோடு “b1-இல் உள்ள காய்” என்றும் சொல்லும்
guard-danger = ஆபத்தில்: { $points }.
guard-question = { $mv } சரிதானா?
guard-look = கவனம்!
guard-trap = அதன் பிறகு நீங்கள் அடைபடலாம்.
guard-last-capture = அத்துடன் ஆட்டம் முடிந்துவிடும்.
guard-play-anyway = இதுவே இருக்கட்டும்
guard-think-again = மீண்டும் யோசி

## Review

review = அலசல்
reviewing = ஆட்டத்தை அலசுகிறது…
review-done = அலசல் தயார்.
review-counts = தவறுகள்: { prey-many } { $first }, { tiger-side } { $second }.
review-slips = சறுக்கல்கள்: { prey-many } { $first }, { tiger-side } { $second }.
review-lost-from-start = எதிராளி சரியாக ஆடினால், { side } இந்த ஆட்டத்தில் தப்பவே முடியாது.
review-flawless = முடிவை மாற்றிய நகர்வு எதுவும் தெரியவில்லை.
review-no-decider = எந்த ஒரு நகர்வும் முடிவைத் தீர்மானிக்கவில்லை.
review-unjudged = நகர்வு { $number }: { $mv } இன்னும் அலசப்படவில்லை.
review-fine = நகர்வு { $number }: { $mv } சரி.
review-slip = நகர்வு { $number }: { $mv } ஒரு சறுக்கல்.
review-only-move = நகர்வு { $number }: { $mv } மட்டுமே சரி!
review-sacrifice = நகர்வு { $number }: { $mv } நல்ல தியாகம்!
review-lost = நகர்வு { $number }: { $mv } ஆட்டத்தைக் காப்பாற்றாது.
review-variation = மாற்று வழி
review-mistake = நகர்வு { $number }: { $mv } தவறு.
review-decider = நகர்வு { $number }: { $mv } முடிவைத் தீர்மானித்தது.
review-next-mistake = தவறுகள்
review-to-decider = திருப்பம்
review-better = நல்ல நகர்வு
line-refutation = { $mv } ஏன் தவறு
line-better = இதைவிட நல்ல நகர்வு
line-working = அடுத்து என்ன என்று யோசிக்கிறது…
line-next = நகர்வு { $number }/{ $count }: { side }.
line-end = கடைசியில் இப்படி ஆகும்.
line-pause = நிறுத்து
line-play = இயக்கு
blockade =
    { $tigers ->
        [one] ஏன் சிக்கியது
       *[other] ஏன் சிக்கின
    }
blockade-tiger =
    { $count ->
        [one] புலி நகர முடியாது.
       *[other] புலி { $number }/{ $count } நகர முடியாது.
    }
blockade-why = { tigers-named }ச் சுற்றிக் காலி இடம் இல்லை. தாவி இறங்கவும் இடம் இல்லை.
retry = மீண்டும் முயல்
retry-task = { $mv } வேண்டாம், வேறு வழி தேடுங்கள்: { $task }.
retry-right = ஆம், { $mv } சரி!
retry-wrong = இல்லை, { $mv } தவறு.
retry-slip = இன்னும் இல்லை: { $mv } ஒரு சறுக்கல்.
retry-task-shown = சிவப்பு அம்பைவிட நல்ல நகர்வைத் தேடுங்கள்.
retry-again = வேறொன்று

## Study

study = ஆய்வு
study-status = { $turn }.
study-thinking = நகர்வுகளை எடை போடுகிறது…
study-best = சிறந்தது { $mv }.
study-move-proved = { $mv }: உறுதி, இது { $outcome }.
study-traps = பொறி: { $moves } நல்லது போலத் தெரியும், ஆனால் மோசம்.
study-more-moves = { $count } நகர்வுகளில் சிறந்த { $shown } இங்கே உள்ளன.
study-tried = முன்பே முயன்றது.
variations = மாற்று வழிகள்
variations-forget = இந்த வழியை நீக்கு
variations-forget-question = இந்த வழியை நீக்கவா?
variations-main = முதன்மை வழி
variations-full = இந்த நகர்வு சேமிக்கப்படாது: ஓர் ஆட்டத்தில் { $count } மாற்று வழிகள் வரைதான் இருக்கலாம்.
study-edit = மாற்று
set-up = ஆட்டநிலையை அமை
set-up-detail = ஒவ்வொரு நகர்வின் பலனையும் பார்த்து, தொடர்ந்து ஆடலாம்
editor-task = { piece.accusative } வைக்க, புள்ளியைத் தொடுங்கள்.
editor-advice = காயை எடுக்க, அதைத் தொடுங்கள்.
editor-added = { $point }-இல் { piece } வைக்கப்பட்டது.
editor-removed = { $point }-இலிருந்து { piece } எடுக்கப்பட்டது.
editor-captured = வெட்டு: { $count }
editor-game = ஆட்டம்
editor-start = மீட்டமை
editor-clear = அழி
editor-undone = கடைசி மாற்றம் திரும்பப் பெறப்பட்டது.
editor-discard-question = இந்த ஆட்டநிலை அழியும். வெளியேறவா?
editor-discard = வெளியேறு
impossible-tigers = இந்த ஆட்டத்துக்கு { $count } { tiger-side } வேண்டும். பலகையில் இருப்பது { $found }.
impossible-prey = இந்த ஆட்டத்துக்கு { prey-count } வேண்டும். ஆனால் பலகையில் { $board }, கையில் { $hand }, வெட்டியது { $captured }.
impossible-captures = { $captured } வெட்டு இருக்க முடியாது: { $target } வெட்டில் ஆட்டம் முடியும்.

## Pasting

paste = ஆட்டத்தை ஒட்டு
paste-detail = உரையாக வந்த ஆட்டத்தைப் பார்த்து அலசலாம்
paste-field = ஆட்டம் அல்லது ஆட்டநிலை
paste-advice = பகிரப்பட்ட ஆட்டத்தையோ, “1. c1 a1b2 2. d1” போன்ற நகர்வுகளையோ, “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0” போன்ற ஆட்டநிலையையோ ஒட்டுங்கள்.
paste-open = திற
paste-result = முடிவு
paste-winner = { side.dative } வெற்றி
unread-empty = இந்த உரையில் ஆட்டம் இல்லை.
unread-too-long = இந்த உரை மிக நீளம்: வரம்பு 1 MiB.
unread-too-many-moves = ஓர் ஆட்டத்தில் { $count } நகர்வுகள் வரை இருக்கலாம்.
unread-unclosed-tag = { $tag } குறிச்சொல் மூடப்படவில்லை. [{ $tag } "…"] என்று எழுதுங்கள்.
unread-stray-tag = { $tag } குறிச்சொல் இருமுறை, அல்லது நகர்வுகளுக்குப் பிறகு வருகிறது. ஒவ்வோர் ஆட்டமாக ஒட்டுங்கள்.
unread-rules = விதிகளில் { $text } என்பதைப் படிக்க முடியவில்லை.
unread-two-rule-sets = இந்த உரையில் { $first }, { $second } இரண்டும் உள்ளன. ஆடிய விதிகளை மட்டும் வையுங்கள்.
unread-two-positions = இந்த உரையில் இரண்டாவது ஆட்டநிலை உள்ளது. நகர்வுகளுக்கு மேலே தொடக்கத்தை மட்டும் கொடுங்கள்.
link-truncated = இந்த இணைப்பு முழுதாக இல்லை. முழுச் செய்தியையும் நகலெடுத்து மீண்டும் முயலுங்கள்.
link-altered = இந்த இணைப்பு வழியில் மாறிவிட்டது. மீண்டும் அனுப்பச் சொல்லுங்கள்.
link-newer = இந்த இணைப்புக்குப் புதிய பதிப்பு தேவை. செயலியைப் புதுப்பித்து மீண்டும் திறங்கள்.
link-several = இங்கே ஒன்றுக்கு மேல் இணைப்புகள் உள்ளன. கடைசியாக வந்ததை மட்டும் பயன்படுத்துங்கள்.
unread-foreign = இது வேறு நிரலின் வடிவம் போல உள்ளது. “1. c3 a1b1” போன்ற நகர்வுகள், OBX, baghchal என்ற Python தொகுப்பின் வடிவங்கள் ஆகியவற்றைச் செயலி படிக்கும்.
unread-bracket = ஓர் அடைப்புக்குறிக்கு இணை இல்லை. மாற்று வழியை “1. c3 (1. c1 a1b2) a1b1” என்று எழுதுங்கள்.
unread-in-variation = மாற்று வழியில்: { $why }
unread-variations = ஓர் ஆட்டத்தில் { $count } மாற்று வழிகள் வரை, ஒன்றுக்குள் ஒன்றாக { $depth } அடுக்குகள் வரை இருக்கலாம்.
unread-ambiguous = இதன் கடைசிப் புள்ளி இன்னொரு தாவலாகவும் இருக்கலாம், பதில் நகர்வாகவும் இருக்கலாம். ஒவ்வொரு நகர்வையும் இடைவெளி இல்லாமல் எழுதுங்கள்.
unread-result = முடிவு “{ $text }” சரியில்லை: 1-0, 0-1, 1/2-1/2 அல்லது * என்று இருக்க வேண்டும்.
unread-move = { side } ஆடிய நகர்வு { $number }, “{ $text }”: { $why }
unread-after-result = இது முடிவுக்குப் பிறகு வருகிறது. ஒவ்வோர் ஆட்டமாக ஒட்டுங்கள்.
unread-rows = ஆட்டநிலைக்கு { $count } வரிசைகள் வேண்டும். இருப்பது { $found }.
unread-row = வரிசை { $row }-இல் { $count } புள்ளிகள் வேண்டும். இருப்பது { $found }.
unread-piece = { $text } ஒரு காய் அல்ல: T, G அல்லது X என்று எழுதுங்கள்.
unread-field = { $text } ஆட்டநிலையின் பகுதி அல்ல, அல்லது இருமுறை வருகிறது.
unread-position = ஆட்டநிலையில் வரிசைகள், யாருடைய முறை, எண்ணிக்கைகள் ஆகியவை இருக்கும். எடுத்துக்காட்டு: “{ $example }”.
