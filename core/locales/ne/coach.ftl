### Model-translated from en/coach.ftl, which explains the variables.

## What a move does

prey-named = { $points } को { prey-one }
tigers-named = { $points } को बाघ
does-win = खेल जिताउँछ
does-draw = अवस्था दोहोर्‍याएर बराबरी गराउँछ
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
fate-wins = जिताउँछ
fate-draws = बराबरी गराउँछ
fate-loses = हराउँछ
fate-likely = सायद { $fate }

## Sentences about moves and positions

idea = { $mv } ले { $does }।
reply = जवाफी चाल { $mv } ले { $does }।
reply-quiet = जवाफी चाल { $mv } हो।
better = { $mv } राम्रो हुन्थ्यो: यसले { $does }।
outlook-likely-draw = उत्तम खेलमा सायद बराबरी हुन्छ।
outlook-proved-draw = प्रमाणित: उत्तम खेलमा बराबरी हुन्छ।
outlook-likely-win = उत्तम खेलमा सायद { side }ले जित्छ।
outlook-proved-win = प्रमाणित: उत्तम खेलमा { side }ले जित्छ।
outlook-proved-win-in = प्रमाणित: { side }ले { $count } चालभित्र जित्न सक्छ।
tally = हातमा: { $hand }। खाइएको: { $target } मध्ये { $captured }।
to-move = { side }को पालो
checking = चाल जाँचिँदै छ…

## Hints and the guard

hint = सङ्केत
hint-show-move = चाल हेर्ने
hint-thinking = राम्रो चाल खोजिँदै छ…
hint-piece = { $point } को { piece } हेर्नुहोस्।
hint-row = पङ्क्ति { $row } हेर्नुहोस्।
hint-move = { $mv } चाल्नुहोस्: यसले { $does }।
hint-quiet-move = { $mv } चाल्नुहोस्।
hint-others = अरू सबै चालले { $fate }।
hint-only-win = अरू कुनै चालले जिताउँदैन।
guard = सिकारुका लागि पहरा
guard-detail = खतरामा परेका गोटी देखाउँछ, र हार्ने चाल चाल्नुअघि सोध्छ।
guard-danger = खतरामा: { $points }।
guard-question = साँच्चै { $mv } चाल्ने?
guard-play-anyway = तैपनि चाल्ने
guard-think-again = फेरि सोच्ने

## Review

review = समीक्षा
reviewing = खेलको समीक्षा हुँदै छ…
review-done = समीक्षा तयार भयो।
review-counts = गल्ती: { prey-one } { $first }, बाघ { $second }।
review-flawless = नतिजा बदल्ने कुनै चाल भेटिएन।
review-no-decider = कुनै एउटा चालले नतिजा तय गरेन।
review-unjudged = चाल { $number }: { $mv } जाँच्न बाँकी छ।
review-fine = चाल { $number }: { $mv } ठीक छ।
review-mistake = चाल { $number }: { $mv } गल्ती हो।
review-decider = चाल { $number }: { $mv } ले खेलको फैसला गर्‍यो।
review-next-mistake = गल्तीहरू
review-to-decider = निर्णायक चाल
review-better = राम्रो चाल
line-refutation = { $mv } किन चल्दैन
line-better = राम्रो चाल, { $mv }
line-before = { $mv } भन्दा अघि
line-intro = अब { $mv } चालिन्छ, त्यसपछि प्रशिक्षकले दुवैतर्फबाट खेल्छ।
line-end = { $mv } को निचोड: { $outlook }
retry = फेरि प्रयास
retry-task = { $mv } भन्दा राम्रो चाल खोज्नुहोस्: { $task }।
retry-right = हो, { $mv } ले काम गर्छ!
retry-wrong = होइन, { $mv } गल्ती हो।
retry-again = अर्को चाल्ने

## Study

study = अध्ययन
study-status = { $turn }।
study-thinking = हरेक चाल जाँचिँदै छ…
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
unread-rules = Rules ट्यागको { $text } पढ्न सकिएन।
unread-result = नतिजा “{ $text }” मिलेन: 1-0, 0-1, 1/2-1/2 वा * हुनुपर्छ।
unread-move = { side }को चाल { $number }, “{ $text }”: { $why }
unread-after-result = यो नतिजापछि आएको छ। एक पटकमा एउटा खेल टाँस्नुहोस्।
unread-rows = अवस्थामा { $count } पङ्क्ति चाहिन्छ, तर { $found } छन्।
unread-row = पङ्क्ति { $row } मा { $count } बिन्दु चाहिन्छ, तर { $found } छन्।
unread-piece = { $text } गोटी होइन: T, G वा X लेख्नुहोस्।
unread-field = { $text } अवस्थाको भाग होइन, वा दुई पटक आएको छ।
unread-position = अवस्थामा पङ्क्तिहरू, पालो र गन्ती हुन्छन्, जस्तै “{ $example }”।
