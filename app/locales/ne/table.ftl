### A game in progress: clocks, requests between the players, and matches.


## Before a game

names-alike = दुई खेलाडीको नाम फरक हुनुपर्छ।
game-clock = पूरै खेलको घडी
game-clock-detail = ३, ५ वा १० मिनेट, वा फरक-फरक समय।
game-clock-none = छैन
game-clock-minutes = { $count } मि.
increment = हरेक चालपछि थपिने समय
increment-seconds = +{ $count } से.
handicap = { $name } को समय
handicap-detail = बलियो खेलाडीलाई कम समय दिनुहोस्।
handicap-none = उही
rules-game-clock = हरेक खेलाडीको पूरै खेलका लागि घडी हुन्छ, र हरेक चालपछि { $seconds } सेकेन्ड थपिन्छ। समय सकिने खेलाडी हार्छ।

## Clocks

clock-minutes = { $minutes }:{ $tens }{ $ones }
status-clock-waits = तपाईं तयार नभएसम्म घडी रोकिएको छ।
start-clock = मेरो घडी चलाउने
status-waiting = { $name } को पालो।

## Requests

who-resigns = कसले हार मान्ने?
resign-named = { $name } ले हार मान्ने
who-offers-draw = बराबरीको प्रस्ताव कसको?
offer-draw-named = { $name } को प्रस्ताव
who-takes-back = कसको चाल फिर्ता लिने?
take-back-named = { $name } को चाल
offer-draw-question = बराबरीको प्रस्ताव राख्ने?
offer-draw-detail = विपक्षीले मानेमा खेल तुरुन्तै सकिन्छ।
offer-of-draw = { $name } ले बराबरीको प्रस्ताव राख्नुभयो। { $other }, तपाईंलाई मन्जुर छ?
offer-of-take-back = { $name } चाल फिर्ता लिन चाहनुहुन्छ। { $other }, तपाईंलाई मन्जुर छ?
offer-waiting = { $name } को जवाफ पर्खँदै।
offer-withdraw = रद्द गर्ने
offer-declined = { $name } खेलिरहन चाहनुहुन्छ।
accept-named = { $name } लाई मन्जुर छ

## The end of a game

ending-resigned-named = { $name } ले हार मान्नुभयो।
ending-length = खेल { $count } चालमा सकियो।
match-score = { $first }: { $wins } · { $second }: { $losses }
match-continue = शृङ्खला जारी राख्ने
matches = शृङ्खलाहरू

## Draws with the computer

draw-weighing = { $name } बराबरीबारे सोच्दै छ…
draw-declined-wins = { draw-declined } उसले बढीमा { $count } चालमा पक्का जित्न सक्छ।
draw-declined-open = { draw-declined } अझै जोसुकैले जित्न सक्छ। गोटी नराखी र नखाई अरू { $count } चाल खेलेपछि फेरि सोध्नुहोस्।
offer-of-draw-stalled = २५ चालदेखि कुनै गोटी राखिएको वा खाइएको छैन। { $name }ले बराबरीको प्रस्ताव राख्यो।

## Goals

level-goal-capture = तपाईंको लक्ष्य: { prey-count } खानुहोस्।
level-goal-capture-met = तपाईंले { prey-count } खानुभयो।
level-goal-capture-progress = लक्ष्य: { $count } मध्ये { $done } खाइयो
level-goal-hold-out = तपाईंको लक्ष्य: { $count } चालसम्म टिक्नुहोस्।
level-goal-hold-out-met = तपाईं { $count } चालसम्म टिक्नुभयो।
level-goal-hold-out-progress = { $count } मध्ये { $done } चाल टिकियो
level-goal-without-loss = तपाईंको लक्ष्य: एउटै { prey-one } नगुमाई जित्नुहोस्।
level-goal-without-loss-met = तपाईंले एउटै { prey-one } नगुमाई जित्नुभयो।
level-goal-without-loss-progress = लक्ष्य: एउटै नगुमाउने
level-goal-win-within = तपाईंको लक्ष्य: { $count } चालभित्र जित्नुहोस्।
level-goal-win-within-met = तपाईंले { $count } चालभित्र जित्नुभयो।
level-goal-win-within-progress = { $count } मध्ये { $done } चाल
level-goal-missed = यो तहको लक्ष्य भने पूरा हुन बाँकी छ।
panel-goal-missed = { $detail } · लक्ष्य चुक्यो
result-goal = लक्ष्य पूरा भयो!
result-goal-missed = जित्नुभयो, तर लक्ष्य चुक्यो
results-missed = { $count } मा जित तर लक्ष्य चुक्यो
results-goals = तहको लक्ष्य पूरा भएको खेल जितमा गनिन्छ।
