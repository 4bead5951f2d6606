### Model-translated from en/table.ftl.

## Before a game

names-alike = இருவருக்கும் வேறு வேறு பெயர் வேண்டும்.
game-clock = முழு ஆட்டத்துக்கும் கடிகாரம்
game-clock-detail = 3, 5 அல்லது 10 நிமிடம்; ஆளுக்கு ஒரு நேரமும் வைக்கலாம்.
game-clock-none = இல்லை
game-clock-minutes = { $count } நிமி
increment = ஒவ்வொரு நகர்வுக்கும் கூடும் நேரம்
increment-seconds = +{ $count } நொ
handicap = { $name }: நேரம்
handicap-detail = நன்றாக ஆடுபவருக்குக் குறைவாகக் கொடுங்கள்.
handicap-none = அதே
rules-game-clock = ஒவ்வொருவருக்கும் முழு ஆட்டத்துக்கு ஒரு கடிகாரம் உண்டு. ஒவ்வொரு நகர்வுக்கும் { $seconds } நொடிகள் கூடும். நேரம் முடிந்தால் தோல்வி.

## Clocks

clock-minutes = { $minutes }:{ $tens }{ $ones }
status-clock-waits = நீங்கள் தயாராகும் வரை கடிகாரம் ஓடாது.
start-clock = நான் தயார்
status-waiting = { $name } ஆடும் முறை.

## Requests

who-resigns = யார் தோல்வியை ஏற்கிறார்?
resign-named = { $name } ஏற்கிறார்
who-offers-draw = யார் சமன் கேட்கிறார்?
offer-draw-named = { $name } கேட்கிறார்
who-takes-back = யாருடைய நகர்வைத் திரும்பப் பெறுவது?
take-back-named = { $name } ஆடியது
offer-draw-question = சமன் கேட்கவா?
offer-draw-detail = எதிராளி சம்மதித்தால் ஆட்டம் உடனே முடியும்.
# Three short lines must hold the status and each of these, face to face on the smallest phone.
offer-of-draw = சமன் செய்யலாமா?
offer-of-take-back = மாற்றி ஆடலாமா?
offer-waiting = பதில் வரட்டும்…
offer-withdraw = கைவிடு
offer-declined = { $name } தொடர்ந்து ஆட விரும்புகிறார்.
accept-named = { $name }: சரி

## The end of a game

ending-resigned-named = { $name } தோல்வியை ஏற்றார்.
ending-length = மொத்தம் { $count } நகர்வு.
match-score = { $first }: { $wins } · { $second }: { $losses }
match-continue = போட்டியைத் தொடர்
matches = போட்டிகள்

## Draws with the computer

draw-weighing = சமன் பற்றி { $name } யோசிக்கிறது…
draw-declined-wins =
    { draw-declined } { $count ->
        [one] அடுத்த நகர்விலேயே அது வெல்ல முடியும்.
       *[other] { $count } நகர்வுக்குள் அது கட்டாயம் வெல்ல முடியும்.
    }
draw-declined-open = { draw-declined } இன்னும் யாரும் வெல்லலாம். வைக்காமலும் வெட்டாமலும் ஆளுக்கு { $count } நகர்வு ஆடிய பிறகு கேளுங்கள்.
offer-of-draw-stalled = 25 நகர்வுகளாக எதையும் வைக்கவில்லை, வெட்டவில்லை. { $name } சமன் கேட்கிறது.

## Goals

level-goal-capture = உங்கள் இலக்கு: { prey-count.accusative } வெட்டுங்கள்.
level-goal-capture-met = { prey-count.accusative } வெட்டினீர்கள்.
level-goal-capture-progress = இலக்கு: { $done }/{ $count } வெட்டு
level-goal-hold-out = உங்கள் இலக்கு: { $count } நகர்வுகள் தாக்குப் பிடியுங்கள்.
level-goal-hold-out-met = { $count } நகர்வுகள் தாக்குப் பிடித்தீர்கள்.
level-goal-hold-out-progress = இலக்கு: { $done }/{ $count } நகர்வு
level-goal-without-loss = உங்கள் இலக்கு: ஒரு { prey-one.accusative }யும் இழக்காமல் வெல்லுங்கள்.
level-goal-without-loss-met = ஒரு { prey-one.accusative }யும் இழக்காமல் வென்றீர்கள்.
level-goal-without-loss-progress = இலக்கு: இழப்பு கூடாது
level-goal-win-within = உங்கள் இலக்கு: { $count } நகர்வுக்குள் வெல்லுங்கள்.
level-goal-win-within-met = { $count } நகர்வுக்குள் வென்றீர்கள்.
level-goal-win-within-progress = நகர்வு { $done }/{ $count }
level-goal-missed = இந்த நிலையின் இலக்கை இன்னும் அடையவில்லை.
panel-goal-missed = { $detail } · இலக்கு தவறியது
result-goal = இலக்கை அடைந்தீர்கள்!
result-goal-missed = வெற்றி; இலக்கு தவறியது
results-missed = இலக்கு தவறிய வெற்றி { $count }
results-goals = நிலையின் இலக்கை அடைந்த ஆட்டம் வெற்றியாகக் கணக்கிடப்படும்.
