### Model-translated from en/coach.ftl, which explains the variables.

## What a move does

prey-named =
    { $named ->
        [no] घेरा लगाइएको { prey-one }
       *[yes] { $points } को { prey-one }
    }
tigers-named =
    { $named ->
        [no] घेरा लगाइएको बाघ
       *[yes] { $points } को बाघ
    }
does-win = खेल जिताउँछ
does-draw = खेल बराबरी गराउँछ
does-capture = { prey-named } खान्छ
does-force-capture = { prey-named }लाई ताक्छ, र एउटा सिकार पक्का गर्छ
does-threaten = { prey-named }लाई ताक्छ
does-free = { tigers-named }लाई फुकाउँछ
does-escape = { tigers-named }लाई थुनिनुअघि नै उम्काउँछ
does-save = { prey-named }लाई बचाउँछ
does-shut-in = { tigers-named }लाई थुन्छ
does-offer = { prey-named }लाई चारो बनाउँछ
does-shelter = { prey-one }लाई नाघ्न नमिल्ने ठाउँमा राख्छ
does-cramp = बाघका चाल घटाउँछ
does-leave-no-capture = खान मिल्ने केही छोड्दैन
does-take-crossing = आठ रेखा भेटिने बिन्दु ओगट्छ
does-gain-room = बाघका चाल बढाउँछ
does-both = { $first } र { $second }
outcome-wins = जितिन्छ
outcome-draws = बराबरी हुन्छ
outcome-loses = हारिन्छ

## Sentences about moves and positions

idea = { $mv } ले { $does }।
reply = जवाफी चाल { $mv } ले { $does }।
reply-quiet = जवाफी चाल { $mv } हो।
better = { $mv } राम्रो हुन्थ्यो: यसले { $does }।
this-move = यो चाल
idea-shown = यो चालले { $does }।
reply-shown = रातो तीरले जवाफ देखाउँछ: त्यसले { $does }।
reply-shown-quiet = रातो तीरले जवाफ देखाउँछ।
reply-shown-capture = बाघले { prey-named }लाई खान सक्छ।
reply-shown-wins = अनि रातो तीरको चालले खेल सकिन्छ।
better-shown = नीलो तीरको चाल राम्रो हुन्थ्यो।
better-plain = { $mv } राम्रो हुन्थ्यो।
resist = { $mv } खेलेको भए अझ टिकिन्थ्यो।
resist-shown = नीलो तीरको चालले अझ टिकिन्थ्यो।
already-lost = खेल पहिले नै हारिइसकेको थियो।
now-loses = अब { side }ले जित्न सक्छ।
now-draws = जित हातबाट फुत्कन्छ।
cost-piece = त्यसपछि एउटा { prey-one } जोगाउन सकिँदैन।
cost-capture = { prey-named } खान मिल्छ।
cost-win-now = तुरुन्तै जिताउने चाल छ।
cost-quick-win = धेरै छिटो जित्ने बाटो छ।
cost-resistance = यसले धेरै छिटो हारिन्छ।
praise-only-move = अरू सबै चाल नराम्रा थिए।
praise-sacrifice = यसले { prey-named }लाई दिन्छ, र त्यसैमा फाइदा छ।
outlook-draw = उत्तम खेलमा बराबरी हुन्छ।
outlook-win = उत्तम खेलमा { side }ले जित्छ।
outlook-win-in = { side }ले { $count } चालभित्र जित्न सक्छ।
outlook-goal-met = उत्तम खेलमा तपाईंको लक्ष्य पूरा हुन्छ।
outlook-goal-open = तपाईंको लक्ष्य अनिश्चित छ।
outlook-goal-missed = जित्न सकिन्छ, तर लक्ष्य सायद पुग्दैन।
outlook-goal-prevented = गल्ती नगर्ने प्रतिद्वन्द्वीले लक्ष्य रोक्न सक्छ।
tally = हातमा: { $hand }। खाइएको: { $target } मध्ये { $captured }।
to-move = { side }को पालो
checking = चाल जाँचिँदै छ…

## Hints and the guard

hint = सङ्केत
hint-show-move = चाल हेर्ने
hint-thinking = राम्रो चाल खोजिँदै छ…
hint-piece = { piece-named } हेर्नुहोस्।
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
hint-row = पङ्क्ति { $row } हेर्नुहोस्।
hint-row-shown = चिनो लगाइएका बिन्दु हेर्नुहोस्।
hint-step = { $mv } चाल्नुहोस्।
hint-place = { $mv } मा राख्नुहोस्।
hint-shown = तीरले देखाएअनुसार खेल्नुहोस्।
hint-only = अरू कुनै चालले हुँदैन।
guard = सिकारुका लागि पहरा
guard-detail = खतरामा परेका गोटी देखाउँछ, र एक खेलमा चार पटकसम्म नराम्रो चालबारे सचेत गराउँछ।
names-points = प्रशिक्षकले बिन्दुको नाम भन्ने
names-points-detail = तीर र घेरासँगै “b1 को गोटी”
guard-danger = खतरामा: { $points }।
guard-question = साँच्चै { $mv } खेल्ने?
guard-look = होसियार!
guard-trap = त्यसपछि तपाईं थुनिन सक्नुहुन्छ।
guard-last-capture = त्यसले खेल सकिन्छ।
guard-play-anyway = तैपनि खेल्ने
guard-think-again = फेरि सोच्ने

## Review

review = समीक्षा
reviewing = खेलको समीक्षा हुँदै छ…
review-done = समीक्षा तयार भयो।
review-counts = गल्ती: { prey-one } { $first }, बाघ { $second }।
review-slips = चुक: { prey-one } { $first }, बाघ { $second }।
review-lost-from-start = उत्तम खेलका अगाडि { side }ले यो खेल सुरुदेखि नै जोगाउन सक्दैनथ्यो।
review-flawless = नतिजा बदल्ने कुनै चाल भेटिएन।
review-no-decider = कुनै एउटा चालले नतिजा तय गरेन।
review-unjudged = चाल { $number }: { $mv } जाँच्न बाँकी छ।
review-fine = चाल { $number }: { $mv } ठीक छ।
review-slip = चाल { $number }: { $mv } चुक हो।
review-only-move = चाल { $number }: { $mv } नै एक मात्र सही चाल!
review-sacrifice = चाल { $number }: { $mv } राम्रो बलिदान हो!
review-lost = चाल { $number }: { $mv } ले खेल जोगाउन सक्दैन।
review-variation = अर्को बाटो
review-mistake = चाल { $number }: { $mv } गल्ती हो।
review-decider = चाल { $number }: { $mv } ले खेलको फैसला गर्‍यो।
review-next-mistake = गल्तीहरू
review-to-decider = निर्णायक चाल
review-better = राम्रो चाल
line-refutation = { $mv } किन ठीक छैन
line-better = राम्रो चाल
line-working = अब के हुन्छ, हिसाब हुँदै छ…
line-next = { $count } मध्ये चाल { $number }: { side }।
line-end = त्यसको नतिजा यही हो।
line-pause = रोक्ने
line-play = चलाउने
blockade = बाघ किन थुनियो
blockade-tiger =
    { $count ->
        [1] बाघ चल्न सक्दैन।
       *[other] { $count } मध्ये बाघ { $number } चल्न सक्दैन।
    }
blockade-why = { tigers-named }का छेउका सबै बिन्दु भरिएका छन्, र उफ्रेर टेक्ने ठाउँ छैन।
retry = फेरि प्रयास
retry-task = { $mv } भन्दा राम्रो चाल खोज्नुहोस्: { $task }।
retry-right = हो, { $mv } ले काम गर्छ!
retry-wrong = होइन, { $mv } गल्ती हो।
retry-slip = अझै भएन: { $mv } चुक हो।
retry-task-shown = रातो तीरको भन्दा राम्रो चाल खोज्नुहोस्।
retry-again = अर्को प्रयास

## Study

study = अध्ययन
study-status = { $turn }।
study-thinking = हरेक चाल जाँचिँदै छ…
study-best = सबैभन्दा राम्रो { $mv } हो।
study-move-proved = { $mv }: प्रमाणित, { $outcome }।
study-traps = पासो: { $moves } सुरक्षित देखिन्छ, तर नराम्रो छ।
study-more-moves = { $count } मध्ये सबैभन्दा राम्रा { $shown } चाल देखाइएका छन्।
study-tried = पहिले हेरिएको।
variations = हेरिएका बाटा
variations-forget = यो बाटो बिर्सने
variations-forget-question = यो बाटो बिर्सने हो?
variations-main = मुख्य बाटो
variations-full = यो चाल राखिएन: एउटा खेलमा बढीमा { $count } बाटा राख्न सकिन्छ।
study-edit = मिलाउने
set-up = अवस्था मिलाउनुहोस्
set-up-detail = हरेक चालको नतिजा हेर्नुहोस्, र त्यहीँबाट खेल्नुहोस्
editor-task = { piece } थप्न बिन्दु छुनुहोस्।
editor-advice = गोटी हटाउन त्यसलाई छुनुहोस्।
editor-added = { $point } मा { piece } राखियो।
editor-removed = { $point } बाट { piece } हटाइयो।
editor-captured = खाइएको: { $count }
editor-game = खेल
editor-start = सुरुजस्तै
editor-clear = खाली गर्ने
editor-undone = पछिल्लो परिवर्तन फिर्ता लिइयो।
editor-discard-question = यो अवस्था मेटिन्छ। बाहिर जाने?
editor-discard = बाहिर जाने
impossible-tigers = यो खेलमा बाघको सङ्ख्या { $count } हुनुपर्छ, तर बोर्डमा { $found } छ।
impossible-prey = यो खेलमा { prey-count } हुन्छन्, तर यहाँ बोर्डमा { $board }, हातमा { $hand } र खाइएका { $captured } छन्।
impossible-captures = { $captured } वटा खाइएको हुन सक्दैन: खेल { $target } मै सकिन्छ।

## Pasting

paste = खेल टाँस्नुहोस्
paste-detail = पाठका रूपमा आएको खेल हेर्नुहोस् र समीक्षा गर्नुहोस्
paste-field = खेल वा अवस्था
paste-advice = कसैले पठाएको खेल, “1. c1 a1b2 2. d1” जस्तो चालको सूची, वा “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0” जस्तो अवस्था टाँस्नुहोस्।
paste-open = खोल्नुहोस्
paste-result = नतिजा
paste-winner = { side }ले जित्यो
unread-empty = यो पाठमा कुनै खेल छैन।
unread-too-long = यो पाठ धेरै लामो छ: सीमा १ MiB हो।
unread-too-many-moves = एउटा खेलमा बढीमा { $count } चाल हुन सक्छन्।
unread-unclosed-tag = { $tag } ट्याग बन्द गरिएको छैन। यसरी लेख्नुहोस्: [{ $tag } "…"]।
unread-stray-tag = { $tag } ट्याग दुई पटक वा चालहरूपछि आएको छ। एक पटकमा एउटा खेल टाँस्नुहोस्।
unread-rules = नियमको { $text } पढ्न सकिएन।
unread-two-rule-sets = यो पाठमा { $first } र { $second } दुवै छन्। खेल खेलिएको नियम मात्र राख्नुहोस्।
unread-two-positions = यो पाठमा दोस्रो अवस्था पनि छ। चालहरूभन्दा माथि सुरुको अवस्था मात्र दिनुहोस्।
link-truncated = यो लिङ्क अधुरो छ। पूरै सन्देश कपी गरेर फेरि प्रयास गर्नुहोस्।
link-altered = यो लिङ्क बाटोमा फेरिएको छ। फेरि पठाउन भन्नुहोस्।
link-newer = यो लिङ्क खोल्न नयाँ एप चाहिन्छ। एप अपडेट गरेर फेरि खोल्नुहोस्।
link-several = यहाँ एकभन्दा बढी लिङ्क छन्। सबैभन्दा नयाँ मात्र प्रयोग गर्नुहोस्।
unread-foreign = यो अर्कै प्रोग्रामको ढाँचा जस्तो छ। एपले “1. c3 a1b1” जस्ता चाल, OBX र Python प्याकेज baghchal का ढाँचा पढ्छ।
unread-bracket = एउटा कोष्ठकको जोडी छैन। वैकल्पिक चाल यसरी लेख्नुहोस्: “1. c3 (1. c1 a1b2) a1b1”।
unread-in-variation = वैकल्पिक चालमा: { $why }
unread-variations = एउटा खेलमा बढीमा { $count } विकल्प हुन सक्छन्, एकभित्र अर्को गरी { $depth } तहसम्म।
unread-ambiguous = यसको अन्तिम बिन्दु अर्को फड्को पनि हुन सक्छ, जवाफी चाल पनि। हरेक चाल खाली ठाउँ नछोडी लेख्नुहोस्।
unread-result = नतिजा “{ $text }” मिलेन: 1-0, 0-1, 1/2-1/2 वा * हुनुपर्छ।
unread-move = { side }को चाल { $number }, “{ $text }”: { $why }
unread-after-result = यो नतिजापछि आएको छ। एक पटकमा एउटा खेल टाँस्नुहोस्।
unread-rows = अवस्थामा { $count } पङ्क्ति चाहिन्छ, तर { $found } छन्।
unread-row = पङ्क्ति { $row } मा { $count } बिन्दु चाहिन्छ, तर { $found } छन्।
unread-piece = { $text } गोटी होइन: T, G वा X लेख्नुहोस्।
unread-field = { $text } अवस्थाको भाग होइन, वा दुई पटक आएको छ।
unread-position = अवस्थामा पङ्क्तिहरू, पालो र गन्ती हुन्छन्, जस्तै “{ $example }”।
