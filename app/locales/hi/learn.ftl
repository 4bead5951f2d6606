### Model-translated from en/learn.ftl.

## The way in

lessons = पाठ
lessons-detail = कुछ ही मिनट, बोर्ड पर
puzzles = पहेलियाँ
puzzles-tally =
    { $unaided ->
        [0] { $count } में से { $solved } हल
       *[other] { $count } में से { $solved } हल · { $unaided } पहली बार में
    }
puzzle-daily = आज की पहेली
puzzle-daily-solved = हल हो गई
puzzle-streak = लगातार { $count } दिन
grade = कठिनाई
grade-any = कोई भी
grade-easy = आसान
grade-medium = मध्यम
grade-hard = कठिन

## Any task

exercise-pieces = { side-name }: { $points }।
exercise-right = हाँ। अब जवाबी चाल…
exercise-wrong = यह नहीं। जवाब देखें…
exercise-try-again = फिर कोशिश
exercise-try-again-first = पहले “फिर कोशिश” दबाएँ।
exercise-restart = शुरू से
exercise-skip = छोड़ें
exercise-hint = इशारा
goal-trap =
    { $count ->
        [1] एक चाल
       *[other] { $count } चालों
    } में { tiger-side.oblique } को फँसाएँ।
goal-capture =
    { $count ->
        [1] एक चाल
       *[other] { $count } चालों
    } में एक { prey-one } खाएँ।
goal-stay-safe = वह अकेली चाल खोजें जिससे हर { prey-one } सुरक्षित रहे।
goal-stay-free = { tiger-side.oblique } को फँसने से बचाएँ।
missed-trap =
    { $tigers ->
        [1] बाघ अब भी निकल सकता है।
       *[other] एक बाघ अब भी निकल सकता है।
    }
missed-capture = इससे { prey-many } बच { prey-many.can } हैं।
missed-stay-safe = अरे! बाघ एक { prey-one } खा जाएगा।
missed-stay-free = अरे! इससे आप फँस जाएँगे।
missed-task = यह नहीं। { $task }

## Lessons

lesson-topic-basics = चालें
lesson-topic-prey = { prey-many.oblique } की ओर से
lesson-topic-tigers = { tiger-side.oblique } की ओर से
lesson-title = { $topic } · { $count } में से { $number }
lesson-steps = { $count } कदम
lesson-steps-done = { $count } में से { $done } कदम पूरे
lesson-finished = पूरा हुआ
lesson-step-done = शाबाश!
lesson-complete = शाबाश! यह पाठ पूरा हुआ।
lesson-next = अगला पाठ
lesson-play = खेल खेलें

lesson-place = किसी भी खाली बिंदु पर एक { prey-one } रखें।
lesson-place-why = हाथ में { $hand } { prey-many } हैं, और पहली चाल उनकी है। हर बारी में एक को वहाँ रखें जहाँ रेखाएँ मिलती हैं।
lesson-step-tiger = अब आप बाघ हैं। बाघ उठाएँ, और बगल के बिंदु पर रखें।
lesson-step-tiger-why = बाघ रेखा पर अगले बिंदु तक चलता है, अगर वह खाली हो।
lesson-step-early = मछली को बगल के बिंदु पर चलाएँ।
lesson-step-early-why = किसी भी बारी में नई मछली रखने के बदले एक को रेखा पर चला सकते हैं। मछलियाँ कूदती नहीं।
lesson-jump = बाघ को { prey-one.oblique } के ऊपर से कुदाएँ।
lesson-jump-why = बाघ रेखा पर लाँघकर ठीक पीछे के खाली बिंदु पर उतरे, तो शिकार होता है। { $count } शिकार पर जीत है।
lesson-protect = बाघ के पास { prey-one } खतरे में है। उसे बचाएँ।
lesson-protect-why = उतरने की जगह न हो तो बाघ कूद नहीं सकता। इसलिए पीछे का बिंदु भर दें।
lesson-step-prey = एक { prey-one.oblique } को बगल के खाली बिंदु पर चलाएँ।
lesson-step-prey-why = सभी { $hand } रखने के बाद { prey-many } रेखाओं पर चल { prey-many.can } हैं, पर कूद { prey-many.cannot }।
lesson-trap = एक { prey-one.oblique } से { tiger-side.oblique } को फँसाएँ।
lesson-trap-why = कोई बाघ न चल सके, न कूद सके, तो { prey-many.oblique } की जीत है। आखिरी रास्ता खोजकर बंद करें।

lesson-edge = बाघों से दूर, किनारे पर एक बकरी रखें।
lesson-edge-why = पहले किनारा भरें। वहाँ बकरी को लाँघना मुश्किल है, और बीच में आसान।
lesson-gap = वह जगह भरें जहाँ बाघ कूदकर उतर सकता है।
lesson-gap-why = हर चाल से पहले, बाघ के पास वाली हर बकरी के पीछे देखें। क्या वह बिंदु खाली है?
lesson-block = दो या ज़्यादा बकरियों के पास, सुरक्षित जगह पर बकरी रखें।
lesson-block-why = साथ खड़ी बकरियाँ एक-दूसरे को बचाती हैं। पर पहले देख लें कि बाघ किसी को लाँघ न सके।
lesson-patience = एक बकरी चली गई। घबराएँ नहीं, अगली को सुरक्षित जगह रखें।
lesson-patience-why = एक बकरी जाए तो कोई बात नहीं, अक्सर दो भी। पर इतनी जल्दी तीसरी न जाने दें।
lesson-net = दो चालों में { tiger-side.oblique } को फँसाएँ।
lesson-net-why = निकलने के रास्ते गिनें। बस एक छोड़ें, और पीछे से बंद करने के लिए एक { prey-one } तैयार रखें।
lesson-centre = बाघ को उस बिंदु पर ले जाएँ जहाँ आठ रेखाएँ मिलती हैं।
lesson-centre-why = निशान वाले बिंदुओं से बाघ आठ ओर जा सकता है, और ज़्यादा बकरियों पर हमला कर सकता है।
lesson-apart = बाघ को वहाँ ले जाएँ जहाँ बगल में दूसरा बाघ न हो।
lesson-apart-why = बाघ एक-दूसरे को लाँघ नहीं सकते। साथ खड़े हों तो एक-दूसरे का रास्ता रोकते हैं।
lesson-fork = दो { prey-many.oblique } पर एक साथ हमला करें, फिर एक को खाएँ।
lesson-fork-why = दो खतरे में हों, तो एक को ही बचाया जा सकता है।
lesson-corner = कोने से दो बकरियों पर हमला करें, फिर एक को खाएँ।
lesson-corner-why = कोना बुरी जगह नहीं है। वहाँ से बाघ दो किनारों पर हमला कर सकता है।

lesson-company = दो मछलियाँ अकेली हैं। एक चाल में दोनों को साथी दें।
lesson-company-why = किसी मछली को अकेला न छोड़ें: साथी छलाँग रोक सकता है, या रोकने आ सकता है।
lesson-wall = बाघ के नीचे, दीवार की खाली जगह भरें।
lesson-wall-why = साथ-साथ आगे बढ़ें, और लाँघने को कुछ न छोड़ें। कोई जल्दी नहीं है।
lesson-tally = { prey-one } खतरे में है, उसे बचाएँ। जीत के लिए उसकी ज़रूरत है।
lesson-tally-why =
    नुकसान गिनते रहें। { $prey ->
        [leopard] दो तेंदुए चले गए
       *[other] तीन मछलियाँ चली गईं
    }, तो बाघ को फँसाना बहुत मुश्किल है।
lesson-middle = किनारे से दूर हटें।
lesson-middle-why = जब तक हो सके, बीच में रहें। बाघ किनारे पर ही फँसता है।
lesson-look-ahead = ऐसे चलें कि एक मछली बच न सके, फिर उसे खाएँ।
lesson-look-ahead-why = दो चालें आगे सोचें। चलने से पहले पूछें: क्या सारी मछलियाँ बच सकती हैं?
lesson-dead-end = { prey-one.oblique } को खाएँ, चाहे तंग जगह में उतरना पड़े।
lesson-dead-end-why = खाना लगभग हमेशा सही है। { prey-many } कम हों, तो आपको फँसाना मुश्किल है।
lesson-rim = तेंदुए को बाहर की ओर रखें, जहाँ बाघ उसे लाँघ न सके।
lesson-rim-why = बाहर से शुरू करें। अंदर के दो बिंदुओं पर तेंदुए को लाँघना आसान है।

## Puzzles

puzzle-title = { $count } में से पहेली { $number }
puzzle-next = अगली पहेली
puzzle-solved = हल हो गई!
puzzle-solved-unaided = पहली बार में हल!
puzzle-solved-before = पहले हल की हुई
puzzle-rating = पहेलियों में आपकी रेटिंग: { $rating }
puzzle-rating-up = आपकी रेटिंग बढ़कर { $rating } हो गई।
puzzle-rating-down = अब आपकी रेटिंग { $rating } है।
puzzle-moral = { $name }: { $idea }
puzzle-theme-trap = जाल
puzzle-theme-trap-idea = हर चाल एक रास्ता बंद करती है, जब तक कोई न बचे।
puzzle-theme-sacrifice = बलिदान
puzzle-theme-sacrifice-idea = एक { prey-one } देकर बाघ को जाल में लाते हैं।
puzzle-theme-only-safe-placement = अकेली सुरक्षित जगह
puzzle-theme-only-safe-placement-idea = किसी और चाल पर बाघ एक { prey-one } खा जाता।
puzzle-theme-only-safe-step = अकेला सुरक्षित कदम
puzzle-theme-only-safe-step-idea = किसी और चाल पर बाघ एक { prey-one } खा जाता।
puzzle-theme-double-attack = दोहरा हमला
puzzle-theme-double-attack-idea = दो { prey-many } एक साथ खतरे में हैं, और कोई चाल दोनों को नहीं बचाती।
puzzle-theme-unanswerable-threat = अचूक हमला
puzzle-theme-unanswerable-threat-idea = खतरे में एक ही { prey-one } है, पर कोई चाल सबको नहीं बचाती।
puzzle-theme-hunt = पीछा
puzzle-theme-hunt-idea = पहले हमले का जवाब देना ही पड़ता है, और फिर दोहरा हमला होता है।
puzzle-theme-squeeze = मजबूरी
puzzle-theme-squeeze-idea = कोई खतरा नहीं है, पर { prey-many.oblique } को चलना ही है, और हर चाल में एक शिकार होता है।
puzzle-theme-poisoned-prey = { prey-one.oblique } का लालच
puzzle-theme-poisoned-prey-idea = सामने का शिकार खाते, तो फँस जाते।
puzzle-theme-escape = बच निकलना
puzzle-theme-escape-idea = कोई और चाल चलते, तो फँस जाते।

## The player's own mistakes

mistakes = मेरी गलतियाँ
mistakes-detail = आपके अपने खेलों की स्थितियाँ, जब तक सही न कर लें
mistakes-looking =
    { $count ->
        [1] एक खेल देखा जा रहा है…
       *[other] { $count } खेल देखे जा रहे हैं…
    }
mistakes-none = सुधारने को कुछ नहीं है। कंप्यूटर से एक खेल पूरा करें, उसकी गलतियाँ यहाँ आएँगी।
mistakes-solved = अब तक सुधारीं: { $count }
mistakes-next = अगली गलती
