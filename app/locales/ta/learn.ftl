### Model-translated from en/learn.ftl.

## The way in

lessons = பாடங்கள்
lessons-detail = பலகையிலேயே, சில நிமிடங்களில்
puzzles = புதிர்கள்
puzzles-tally =
    { $unaided ->
        [0] { $count }-இல் { $solved } தீர்ந்தது
       *[other] { $count }-இல் { $solved } தீர்ந்தது · முதல் முயற்சியில் { $unaided }
    }
puzzle-daily = இன்றைய புதிர்
puzzle-daily-solved = தீர்ந்தது
puzzle-streak = தொடர்ந்து { $count } நாட்கள்
grade = கடின அளவு
grade-any = எதுவும்
grade-easy = எளிது
grade-medium = நடுத்தரம்
grade-hard = கடினம்

## Any task

exercise-pieces = { side-name }: { $points }.
exercise-right = சரி. இப்போது பதில் நகர்வு…
exercise-wrong = அது இல்லை. பதிலைப் பாருங்கள்…
exercise-try-again = மீண்டும் முயல்
exercise-try-again-first = முதலில் “மீண்டும் முயல்” என்பதை அழுத்துங்கள்.
exercise-restart = மீட்டமை
exercise-skip = தவிர்
exercise-hint = குறிப்பு
goal-trap =
    { $count ->
        [one] ஒரே நகர்வில்
       *[other] { $count } நகர்வுகளில்
    } { tiger-side.accusative } மடக்குங்கள்.
goal-capture =
    { $count ->
        [one] ஒரே நகர்வில்
       *[other] { $count } நகர்வுகளில்
    } ஒரு { prey-one.accusative } வெட்டுங்கள்.
goal-stay-safe = எல்லா { prey-many.accusative }யும் காக்கும் ஒரே நகர்வைத் தேடுங்கள்.
goal-stay-free = { tiger-side } சிக்காமல் பார்த்துக் கொள்ளுங்கள்.
missed-trap =
    { $tigers ->
        [one] புலி இன்னும் தப்ப முடியும்.
       *[other] ஒரு புலி இன்னும் தப்ப முடியும்.
    }
missed-capture = அதிலிருந்து { prey-many } தப்ப முடியும்.
missed-stay-safe = அடடா, ஒரு { prey-one } வெட்டுப்படும்.
missed-stay-free = அடடா, அது பொறியில் முடியும்.
missed-task = அது இல்லை. { $task }

## Lessons

lesson-topic-basics = நகர்வுகள்
lesson-topic-prey = { prey-many } தரப்பில்
lesson-topic-tigers = { tiger-side } தரப்பில்
lesson-title = { $topic } · { $number }/{ $count }
lesson-steps = { $count } படிகள்
lesson-steps-done = { $count } படிகளில் { $done } முடிந்தது
lesson-finished = முடிந்தது
lesson-step-done = சபாஷ்!
lesson-complete = சபாஷ்! இந்தப் பாடம் முடிந்தது.
lesson-next = அடுத்த பாடம்
lesson-play = விளையாடு

lesson-place = ஒரு காலிப் புள்ளியில் { prey-one.accusative } வையுங்கள்.
lesson-place-why = { $hand } { prey-many } கையில் இருக்கும். முதல் முறை அவற்றுக்கே. கோடுகள் சேரும் இடத்தில் ஒவ்வொன்றாக வையுங்கள்.
lesson-step-tiger = இப்போது நீங்கள் புலி. அதை எடுத்து, அடுத்த புள்ளிக்கு நகர்த்துங்கள்.
lesson-step-tiger-why = புலி கோட்டின் வழியே அடுத்த காலிப் புள்ளிக்கு நகரும்.
lesson-step-early = மீனை அடுத்த புள்ளிக்கு நகர்த்துங்கள்.
lesson-step-early-why = புதிய மீனை வைக்காமல், பலகையில் உள்ள மீனை எப்போதும் நகர்த்தலாம். மீன்கள் தாவாது.
lesson-jump = புலியால் { prey-one.accusative }த் தாண்டுங்கள்.
lesson-jump-why = கோட்டின் வழியே தாண்டி, பின்னால் உள்ள காலிப் புள்ளியில் இறங்கினால் ஒரு வெட்டு. { $count } வெட்டில் வெற்றி.
lesson-protect = புலியின் அருகே உள்ள { prey-one.accusative }க் காப்பாற்றுங்கள்.
lesson-protect-why = இறங்க இடம் இல்லாமல் புலி தாவ முடியாது. பின்னால் உள்ள புள்ளியை நிரப்புங்கள்.
lesson-step-prey = ஒரு { prey-one.accusative } அடுத்த காலிப் புள்ளிக்கு நகர்த்துங்கள்.
lesson-step-prey-why = { $hand } காய்களையும் வைத்த பிறகு, { prey-many } கோட்டின் வழியே நகரும். அவை தாவாது.
lesson-trap = ஒரு { prey-one.accusative }க் கொண்டு { tiger-side.accusative } மடக்குங்கள்.
lesson-trap-why = எந்தப் புலியும் நகரவோ தாவவோ முடியாவிட்டால் { prey-many } வெல்லும். கடைசி வழியைத் தேடி அடையுங்கள்.

lesson-edge = புலிகளை விட்டுத் தள்ளி, ஓரத்தில் ஆட்டை வையுங்கள்.
lesson-edge-why = முதலில் ஓரத்தை நிரப்புங்கள். அங்கே ஆட்டைத் தாண்டுவது கடினம்; நடுவில் எளிது.
lesson-gap = புலி தாவி இறங்கக்கூடிய இடத்தை அடையுங்கள்.
lesson-gap-why = நகர்த்தும் முன், புலியின் அருகே உள்ள ஒவ்வோர் ஆட்டின் பின்னாலும் பாருங்கள். அங்கே காலியா?
lesson-block = குறைந்தது இரண்டு ஆடுகளின் அருகே, பத்திரமாக ஆட்டை வையுங்கள்.
lesson-block-why = சேர்ந்து நிற்கும் ஆடுகள் ஒன்றை ஒன்று காக்கும். ஆனால் எதுவும் வெட்டுப்படாதா என்று முதலில் பாருங்கள்.
lesson-patience = ஓர் ஆடு போய்விட்டது. பதறாமல் அடுத்ததைப் பத்திரமாக வையுங்கள்.
lesson-patience-why = ஓர் ஆடு போனால் பரவாயில்லை; பல சமயம் இரண்டும்கூட. இவ்வளவு சீக்கிரம் மூன்றாவதை இழக்காதீர்கள்.
lesson-net = இரண்டு நகர்வில் { tiger-side.accusative } மடக்குங்கள்.
lesson-net-why = தப்பும் வழிகளை எண்ணுங்கள். ஒன்றை மட்டும் விடுங்கள். பின்னால் அடைக்க ஒரு { prey-one } தயாராக இருக்கட்டும்.
lesson-centre = எட்டுக் கோடுகள் சேரும் புள்ளிக்குப் புலியை நகர்த்துங்கள்.
lesson-centre-why = குறியிட்ட புள்ளிகளிலிருந்து புலி எட்டுத் திசையில் போகலாம். அதிக ஆடுகளைத் தாக்கலாம்.
lesson-apart = அருகே வேறு புலி இல்லாத இடத்துக்குப் புலியை நகர்த்துங்கள்.
lesson-apart-why = புலி புலியைத் தாண்டாது. சேர்ந்து நின்றால் ஒன்றின் வழியை மற்றொன்று மறிக்கும்.
lesson-fork = இரண்டு { prey-many.accusative } ஒன்றாகத் தாக்கி, ஒன்றை வெட்டுங்கள்.
lesson-fork-why = இரண்டு ஆபத்தில் இருந்தால், ஒன்றைத்தான் காக்க முடியும்.
lesson-corner = மூலையிலிருந்து இரண்டு ஆடுகளைத் தாக்கி, ஒன்றை வெட்டுங்கள்.
lesson-corner-why = மூலை மோசமான இடம் அல்ல. அங்கிருந்து புலி இரண்டு ஓரங்களிலும் தாக்கலாம்.

lesson-company = இரண்டு மீன்கள் தனியாக உள்ளன. ஒரே நகர்வில் இரண்டுக்கும் துணை கொடுங்கள்.
lesson-company-why = எந்த மீனையும் தனியே விடாதீர்கள். பக்கத்து மீன் தாவலைத் தடுக்கும், அல்லது வந்து மறிக்கும்.
lesson-wall = புலிக்குக் கீழே சுவரில் உள்ள ஓட்டையை அடையுங்கள்.
lesson-wall-why = அருகருகே முன்னேறுங்கள். தாண்ட எதையும் விடாதீர்கள். அவசரம் இல்லை.
lesson-tally = ஆபத்தில் உள்ள { prey-one.accusative }க் காப்பாற்றுங்கள். வெல்ல அது தேவை.
lesson-tally-why =
    இழப்பை எண்ணுங்கள். { $prey ->
        [leopard] இரண்டு சிறுத்தைகள்
       *[other] மூன்று மீன்கள்
    } போனால் புலியை மடக்குவது மிகக் கடினம்.
lesson-middle = ஓரத்தை விட்டு விலகுங்கள்.
lesson-middle-why = முடிந்த வரை நடுவில் இருங்கள். ஓரத்தில்தான் புலி சிக்கும்.
lesson-look-ahead = ஒரு மீன் தப்ப முடியாதபடி நகர்ந்து, பிறகு அதை வெட்டுங்கள்.
lesson-look-ahead-why = இரண்டு நகர்வுகளை முன்பே யோசியுங்கள். எல்லா மீன்களும் தப்ப முடியுமா என்று பாருங்கள்.
lesson-dead-end = இறங்கும் இடம் நெருக்கடி என்றாலும் { prey-one.accusative } வெட்டுங்கள்.
lesson-dead-end-why = வெட்டுவது பெரும்பாலும் சரியே. { prey-many } குறைந்தால் உங்களை மடக்குவது கடினம்.
lesson-rim = புலி தாண்ட முடியாத வெளி ஓரத்தில் சிறுத்தையை வையுங்கள்.
lesson-rim-why = வெளி ஓரத்தில் தொடங்குங்கள். உள்ளே உள்ள இரண்டு புள்ளிகளில் சிறுத்தையைத் தாண்டுவது எளிது.

## Puzzles

puzzle-title = புதிர் { $number }/{ $count }
puzzle-next = அடுத்த புதிர்
puzzle-solved = தீர்ந்தது!
puzzle-solved-unaided = முதல் முயற்சியிலேயே தீர்ந்தது!
puzzle-solved-before = முன்பே தீர்த்தது
puzzle-rating = உங்கள் புதிர் மதிப்பெண்: { $rating }
puzzle-rating-up = மதிப்பெண் { $rating } ஆக உயர்ந்தது.
puzzle-rating-down = இப்போது மதிப்பெண் { $rating }.
puzzle-moral = { $name }: { $idea }
puzzle-theme-trap = பொறி
puzzle-theme-trap-idea = ஒவ்வொரு நகர்வும் ஒரு வழியை அடைக்கும். கடைசியில் வழியே இருக்காது.
puzzle-theme-sacrifice = தியாகம்
puzzle-theme-sacrifice-idea = ஒரு { prey-one.accusative }க் கொடுத்து, புலியைப் பொறிக்குள் இழுப்பது.
puzzle-theme-only-safe-placement = பத்திரமான ஒரே இடம்
puzzle-theme-only-safe-placement-idea = வேறு எதை ஆடினாலும் ஒரு { prey-one } போயிருக்கும்.
puzzle-theme-only-safe-step = பத்திரமான ஒரே நகர்வு
puzzle-theme-only-safe-step-idea = வேறு எதை ஆடினாலும் ஒரு { prey-one } போயிருக்கும்.
puzzle-theme-double-attack = இரட்டைத் தாக்குதல்
puzzle-theme-double-attack-idea = ஒரே நேரத்தில் இரண்டு { prey-many.dative } ஆபத்து. இரண்டையும் காக்க வழி இல்லை.
puzzle-theme-unanswerable-threat = தடுக்க முடியாத தாக்குதல்
puzzle-theme-unanswerable-threat-idea = ஆபத்தில் இருப்பது ஒரே { prey-one }. ஆனாலும் எல்லாவற்றையும் காக்க வழி இல்லை.
puzzle-theme-hunt = வேட்டை
puzzle-theme-hunt-idea = முதல் தாக்குதலைத் தடுத்தே ஆக வேண்டும். அடுத்து வரும் இரட்டைத் தாக்குதல்.
puzzle-theme-squeeze = நெருக்கடி
puzzle-theme-squeeze-idea = ஆபத்து இல்லை. ஆனால் { prey-many } நகர்ந்தே ஆக வேண்டும்; எப்படி நகர்ந்தாலும் ஒன்று போகும்.
puzzle-theme-poisoned-prey = தூண்டில் { prey-one }
puzzle-theme-poisoned-prey-idea = கிடைத்ததை வெட்டியிருந்தால் பொறியில் சிக்கியிருப்பீர்கள்.
puzzle-theme-escape = தப்பித்தல்
puzzle-theme-escape-idea = வேறு எதை ஆடினாலும் பொறியில் சிக்கியிருப்பீர்கள்.

## The player's own mistakes

mistakes = என் தவறுகள்
mistakes-detail = உங்கள் ஆட்டங்களில் தவறிய இடங்கள், சரியாக ஆடும் வரை
mistakes-looking =
    { $count ->
        [one] ஓர் ஆட்டத்தைப் பார்க்கிறது…
       *[other] { $count } ஆட்டங்களைப் பார்க்கிறது…
    }
mistakes-none = திருத்த எதுவும் இல்லை. கணினியுடன் ஓர் ஆட்டத்தை முடியுங்கள். அதன் தவறுகள் இங்கே வரும்.
mistakes-solved = இதுவரை திருத்தியவை: { $count }
mistakes-next = அடுத்த தவறு
