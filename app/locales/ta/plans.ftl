### Model-translated from en/plans.ftl, which explains the variables.

## Either side

plan-win = இதோடு வெற்றி!
plan-draw = இதோடு ஆட்டம் சமனில் முடியும்.
plan-count-down = இனி { $number } நகர்வில் வெல்லலாம்.
plan-close-in =
    { $side ->
        [tigers] { prey-named } மெல்ல நெருங்குங்கள்.
       *[prey] { tigers-named }ச் சுற்றி வளையுங்கள்.
    }
plan-resist = நிலைமை மோசம். ஆனால் இதுவே அதிகம் தாக்குப் பிடிக்கும்.
plan-best = இங்கே அமைதியான நகர்வே நல்லது.

## The prey

plan-lure = { prey-named } விட்டுக் கொடுங்கள்: வெட்டும் புலியை மடக்கலாம்.
plan-sacrifice = தெரிந்தே ஒரு { prey-one.accusative }க் கொடுங்கள். காக்கப் போனால் இன்னும் மோசம்.
plan-let-go = ஏதாவது ஒரு { prey-one } போகும். இதில்தான் இழப்பு குறைவு.
plan-keep-offer = { prey-named } இரையாக விட்டு வையுங்கள்.
plan-block = இது { prey-named }க் காக்கும்: புலி இறங்க இடம் இல்லை.
plan-flee = விலகினால் { prey-named }த் தாண்ட முடியாது.
plan-shut-in =
    { $number ->
        [0] இது { tigers-named } மடக்கும்.
       *[other] இது { tigers-named } மடக்கும்: இன்னும் { $number }.
    }
plan-stop-fork = புலி ஒரு { prey-one.accusative } வெட்டப் பார்த்தது. இது அதைத் தடுக்கும்.
plan-leave-one-exit = இது { tigers-named } நெருக்கும்: ஒரே வழிதான் மிச்சம்.
plan-fence-off =
    { $number ->
        [one] வேலி கட்டுங்கள்: பின்னால் உள்ள காலிப் புள்ளிக்குப் புலி நடந்து போக முடியாது.
       *[other] வேலி கட்டுங்கள்: பின்னால் உள்ள { $number } காலிப் புள்ளிகளுக்குப் புலி நடந்து போக முடியாது.
    }
plan-cramp =
    { $number ->
        [one] இடத்தைக் குறையுங்கள்: { tiger-side.dative } ஒரே வழிதான் மிச்சம்.
       *[other] இடத்தைக் குறையுங்கள்: { tiger-side.dative } { $number } வழிகளே மிச்சம்.
    }
plan-cover = { prey-named }க் காக்க, பின்னால் நில்லுங்கள்.
plan-corner = மூலையில் உள்ள { prey-one.accusative }ப் புலி தாண்டவே முடியாது.
plan-make-way = பின்னால் நண்பர் வர இடம் விடுங்கள்.
plan-edge = ஓரமாக இருங்கள். அங்கே { prey-one.accusative }த் தாண்டுவது கடினம்.
plan-join = { prey-named } ஒட்டியே இருங்கள். நண்பருக்கு நண்பரே காவல்.
plan-keep-shut = இது { tigers-named } அடைத்தே வைக்கும்.
plan-keep-away = இந்தப் புள்ளியின் அருகே புலி இல்லை.
plan-safe = இதன் பிறகு { prey-many } எல்லாம் பத்திரம்.

## The tigers

plan-first-capture = { prey-named }த் தாண்டுங்கள்: இது முதல் வெட்டு.
plan-capture = { prey-named } வெட்டுங்கள்: பிறகு வெல்ல இன்னும் { $number }.
plan-last-but-one = { prey-named } வெட்டுங்கள். இன்னும் ஒன்றில் வெற்றி!
plan-decline = { prey-named } இப்போது வெட்டாதீர்கள். இதுவே நல்லது.
plan-fork = { prey-named } ஒன்றாகத் தாக்குங்கள். ஒன்று உங்களுக்கே.
plan-force-capture = எதிராளி என்ன செய்தாலும் ஒரு { prey-one } கிடைக்கும்.
plan-free = இது { tigers-named } வெளியே விடும்.
plan-escape = சிக்கும் முன் { tigers-named } வெளியே கொண்டு வாருங்கள்.
plan-hunt = துரத்துங்கள்: இன்னும் இரண்டு நகர்வில் ஒரு { prey-one } கிடைக்கும்.
plan-threaten = { prey-named }த் தாண்டத் தயாராகுங்கள்.
plan-crossing = அங்கிருந்து புலி எட்டுத் திசையிலும் போகலாம்.
plan-gain-room = இடம் பிடியுங்கள்: உங்களுக்கு { $number } வழிகள் கிடைக்கும்.
plan-spread = புலிகளைத் தள்ளித் தள்ளி வையுங்கள். அப்போது ஒன்றை ஒன்று மறிக்காது.
plan-keep-moving = இந்தப் புலிக்கு { $number } வழிகள் இருக்கும்.
