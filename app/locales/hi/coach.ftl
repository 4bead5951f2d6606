### Model-translated from en/coach.ftl, which explains the variables.

## What a move does. prey-named, tigers-named and piece-named are oblique, and the verbs agree with चाल.

prey-named =
    { $named ->
        [no] गोले
       *[yes] { $points }
    } { prey-one.which } { $count ->
        [1] { prey-one.oblique }
       *[other] { prey-many.oblique }
    }
tigers-named =
    { $named ->
        [no] गोले
       *[yes] { $points }
    } वाले { $count ->
        [1] बाघ
       *[other] बाघों
    }
does-win = खेल जिता देती है
does-draw = खेल बराबर करा देती है
does-capture = { prey-named } का शिकार करती है
does-force-capture = { prey-named } पर हमला करके एक शिकार पक्का करती है
does-threaten = { prey-named } पर हमला करती है
does-free = { tigers-named } को छुड़ाती है
does-escape = { tigers-named } को फँसने से पहले निकाल लेती है
does-save = { prey-named } को बचाती है
does-shut-in = { tigers-named } को फँसाती है
does-offer = { prey-named } को चारा बनाती है
does-shelter = { prey-one.oblique } को वहाँ रखती है जहाँ बाघ लाँघ न सके
does-cramp = { tiger-side.oblique } के रास्ते घटाती है
does-leave-no-capture = खाने को कुछ नहीं छोड़ती
does-take-crossing = आठ रेखाओं वाला बिंदु ले लेती है
does-gain-room = { tiger-side.oblique } के रास्ते बढ़ाती है
does-both = { $first } और { $second }
outcome-wins = जीत देती है
outcome-draws = बराबरी देती है
outcome-loses = हार देती है

## Sentences about moves and positions

idea = चाल { $mv } { $does }।
reply = जवाबी चाल { $mv } { $does }।
reply-quiet = जवाबी चाल { $mv } है।
better = { $mv } बेहतर चाल थी, जो { $does }।
this-move = यह चाल
idea-shown = यह चाल { $does }।
reply-shown = लाल तीर जवाबी चाल है: वह { $does }।
reply-shown-quiet = लाल तीर जवाबी चाल है।
reply-shown-capture = बाघ { prey-named } को खा सकता है।
reply-shown-wins = फिर लाल तीर वाली चाल से खेल खत्म हो जाता है।
better-shown = नीले तीर वाली चाल बेहतर थी।
better-plain = { $mv } बेहतर चाल थी।
resist = { $mv } से ज़्यादा देर टिक पाते।
resist-shown = नीले तीर वाली चाल से ज़्यादा देर टिक पाते।
already-lost = खेल पहले ही हाथ से निकल चुका था।
now-loses = अब { side } जीत { side.can }।
now-draws = जीत हाथ से निकल जाती है।
cost-piece = इसके बाद एक { prey-one.oblique } को बचाया नहीं जा सकता।
cost-capture = बाघ { prey-named } को खा सकता है।
cost-win-now = एक चाल है जो तुरंत जिताती है।
cost-quick-win = इससे बहुत जल्दी जीतने का रास्ता है।
cost-resistance = इससे हार बहुत जल्दी होती है।
praise-only-move = बाकी हर चाल इससे खराब थी।
praise-sacrifice = यह { prey-named } को दे देती है, और इसी में फ़ायदा है।
outlook-draw = सही खेलने पर बराबरी होगी।
outlook-win = सही खेलने पर { side.oblique } की जीत होगी।
outlook-win-in =
    { $count ->
        [1] { side } एक चाल में जीत { side.can }।
       *[other] { side } { $count } चालों के अंदर जीत { side.can }।
    }
outlook-goal-met = सही खेलने पर आपका लक्ष्य पूरा होगा।
outlook-goal-open = आपका लक्ष्य पक्का नहीं है।
outlook-goal-missed = जीत सकते हैं, पर लक्ष्य शायद पूरा न हो।
outlook-goal-prevented = बिना गलती खेलने वाला आपका लक्ष्य रोक सकता है।
tally = हाथ में: { $hand }। शिकार: { $target } में से { $captured }।
to-move = { side.oblique } की बारी
checking = चाल जाँची जा रही है…

## Hints and the guard

hint = इशारा
hint-show-move = चाल दिखाएँ
hint-thinking = अच्छी चाल खोजी जा रही है…
hint-piece = { piece-named } को देखें।
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
hint-row = पंक्ति { $row } देखें।
hint-row-shown = निशान वाले बिंदु देखें।
hint-step = { $mv } चलें।
hint-place = { $mv } पर रखें।
hint-shown = तीर वाली चाल चलें।
hint-only = और किसी चाल से काम नहीं बनेगा।
guard = सीखने वालों का पहरेदार
guard-detail = खतरे वाली गोटियाँ दिखाता है, और एक खेल में चार बार तक खराब चाल पर टोकता है।
names-points = कोच बिंदुओं के नाम बताए
names-points-detail = तीर और गोले के साथ “b1 वाली गोटी” भी
guard-danger = खतरे में: { $points }।
guard-question = सच में { $mv } चलें?
guard-look = सावधान!
guard-trap = इसके बाद आप फँस सकते हैं।
guard-last-capture = उससे खेल खत्म हो जाएगा।
guard-play-anyway = फिर भी चलें
guard-think-again = फिर सोचें

## Review

review = समीक्षा
reviewing = खेल की समीक्षा हो रही है…
review-done = समीक्षा तैयार है।
review-counts = गलतियाँ: { prey-many } { $first }, बाघ { $second }।
review-slips = चूक: { prey-many } { $first }, बाघ { $second }।
review-lost-from-start = सही खेल के सामने { side.oblique } के पास बचने का कोई रास्ता नहीं था।
review-flawless = कोच को ऐसी कोई चाल नहीं मिली जिसने नतीजा बदला हो।
review-no-decider = नतीजा किसी एक चाल से तय नहीं हुआ।
review-unjudged = चाल { $number }: { $mv } अभी जाँची नहीं गई।
review-fine = चाल { $number }: { $mv } ठीक है।
review-slip = चाल { $number }: { $mv } एक चूक है।
review-only-move = चाल { $number }: बस { $mv } ही सही है!
review-sacrifice = चाल { $number }: { $mv } अच्छा बलिदान है!
review-lost = चाल { $number }: { $mv } खेल नहीं बचा सकती।
review-variation = दूसरा रास्ता
review-mistake = चाल { $number }: { $mv } गलती है।
review-decider = चाल { $number }: { $mv } खेल का फ़ैसला कर गई।
review-next-mistake = गलतियाँ
review-to-decider = फ़ैसले की चाल
review-better = बेहतर चाल
line-refutation = { $mv } क्यों गलत है
line-better = बेहतर चाल
line-working = आगे क्या होगा, हिसाब लग रहा है…
line-next = { $count } में से चाल { $number }: { side }।
line-end = इसका नतीजा यह होता है।
line-pause = रोकें
line-play = चलाएँ
blockade =
    { $tigers ->
        [1] बाघ क्यों फँसा
       *[other] बाघ क्यों फँसे
    }
blockade-tiger =
    { $count ->
        [1] बाघ चल नहीं सकता।
       *[other] { $count } में से बाघ { $number } चल नहीं सकता।
    }
blockade-why = { tigers-named } के पास का हर बिंदु भरा है, और कूदकर उतरने की भी जगह नहीं है।
retry = फिर कोशिश
retry-task = { $mv } से बेहतर खोजें: { $task }।
retry-right = हाँ, { $mv } सही है!
retry-wrong = नहीं, { $mv } गलती है।
retry-slip = अभी नहीं: { $mv } एक चूक है।
retry-task-shown = लाल तीर से बेहतर चाल खोजें।
retry-again = दूसरी चाल

## Study

study = अध्ययन
study-status = { $turn }।
study-thinking = हर चाल परखी जा रही है…
study-best = सबसे अच्छी चाल { $mv } है।
study-move-proved = { $mv }: पक्का, यह { $outcome }।
study-traps =
    { $count ->
        [1] जाल: { $moves } सुरक्षित लगती है, पर खराब है।
       *[other] जाल: { $moves } सुरक्षित लगती हैं, पर खराब हैं।
    }
study-more-moves = { $count } में से सबसे अच्छी { $shown } चालें दिखाई गई हैं।
study-tried = पहले आज़माई हुई।
variations = दूसरे रास्ते
variations-forget = यह रास्ता हटाएँ
variations-forget-question = यह रास्ता हटा दें?
variations-main = मुख्य रास्ता
variations-full = यह चाल रखी नहीं गई: एक खेल में { $count } दूसरे रास्ते तक हो सकते हैं।
study-edit = बदलें
set-up = स्थिति सजाएँ
set-up-detail = हर चाल का नतीजा देखें, और वहीं से खेलें
editor-task = { piece } रखने के लिए बिंदु छुएँ।
editor-advice = गोटी हटाने के लिए उसे छुएँ।
editor-added = { piece.oblique } को { $point } पर रखा।
editor-removed = { piece.oblique } को { $point } से हटाया।
editor-captured = शिकार: { $count }
editor-game = खेल
editor-start = शुरू जैसा
editor-clear = खाली करें
editor-undone = पिछला बदलाव वापस लिया गया।
editor-discard-question = यह स्थिति मिट जाएगी। बाहर जाएँ?
editor-discard = बाहर जाएँ
impossible-tigers = इस खेल में { $count } बाघ चाहिए, पर बोर्ड पर गिनती { $found } है।
impossible-prey = इस खेल में { prey-count } चाहिए, पर यहाँ बोर्ड पर { $board }, हाथ में { $hand } और शिकार { $captured } हैं।
impossible-captures = { $captured } शिकार नहीं हो सकते: खेल { $target } पर खत्म हो जाता है।

## Pasting

paste = खेल पेस्ट करें
paste-detail = लिखकर भेजा गया खेल देखें और उसकी समीक्षा करें
paste-field = खेल या स्थिति
paste-advice = किसी का भेजा खेल, “1. c1 a1b2 2. d1” जैसी चालें, या “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0” जैसी स्थिति पेस्ट करें।
paste-open = खोलें
paste-result = नतीजा
paste-winner = { side.oblique } की जीत
unread-empty = इसमें कोई खेल नहीं लिखा है।
unread-too-long = यह बहुत लंबा है: सीमा 1 MiB है।
unread-too-many-moves = एक खेल में { $count } चालें तक हो सकती हैं।
unread-unclosed-tag = { $tag } टैग बंद नहीं है। इसे ऐसे लिखें: [{ $tag } "…"]।
unread-stray-tag = { $tag } टैग दो बार, या चालों के बाद आया है। एक बार में एक खेल पेस्ट करें।
unread-rules = नियमों में { $text } पढ़ा नहीं जा सका।
unread-two-rule-sets = इसमें { $first } और { $second } दोनों हैं। वही नियम रखें जिनसे खेल खेला गया था।
unread-two-positions = इसमें दूसरी स्थिति भी है। चालों के ऊपर सिर्फ़ शुरू की स्थिति दें।
link-truncated = यह लिंक अधूरा है। पूरा संदेश कॉपी करके फिर कोशिश करें।
link-altered = यह लिंक रास्ते में बदल गया है। इसे दोबारा मँगाएँ।
link-newer = इस लिंक के लिए नया ऐप चाहिए। ऐप अपडेट करके इसे फिर खोलें।
link-several = यहाँ एक से ज़्यादा लिंक हैं। सिर्फ़ सबसे नया लें।
unread-foreign = यह किसी और प्रोग्राम का फ़ॉर्मैट लगता है। ऐप “1. c3 a1b1” जैसी चालें, OBX, और Python पैकेज baghchal के फ़ॉर्मैट पढ़ता है।
unread-bracket = एक कोष्ठक का जोड़ा नहीं है। दूसरा रास्ता ऐसे लिखें: “1. c3 (1. c1 a1b2) a1b1”।
unread-in-variation = दूसरे रास्ते में: { $why }
unread-variations = एक खेल में { $count } दूसरे रास्ते तक हो सकते हैं, एक के अंदर एक { $depth } परतों तक।
unread-ambiguous = इसका आखिरी बिंदु एक और छलाँग भी हो सकता है, और जवाबी चाल भी। हर चाल बिना खाली जगह के लिखें।
unread-result = नतीजा “{ $text }” सही नहीं है: 1-0, 0-1, 1/2-1/2 या * होना चाहिए।
unread-move = { side.oblique } की चाल { $number }, “{ $text }”: { $why }
unread-after-result = यह नतीजे के बाद आई है। एक बार में एक खेल पेस्ट करें।
unread-rows = स्थिति में { $count } पंक्तियाँ चाहिए, पर गिनती { $found } है।
unread-row = पंक्ति { $row } में { $count } बिंदु चाहिए, पर गिनती { $found } है।
unread-piece = { $text } कोई गोटी नहीं है: T, G या X लिखें।
unread-field = { $text } स्थिति का हिस्सा नहीं है, या दो बार आया है।
unread-position = स्थिति में पंक्तियाँ, बारी और गिनती होती है, जैसे “{ $example }”।
