### Model-translated from en/learn.ftl.

## The way in

lessons = पाठ
lessons-detail = बोर्डमै खेलेर, केही मिनेटमा
puzzles = पहेली
puzzles-tally =
    { $unaided ->
        [0] { $count } मध्ये { $solved } हल भयो
       *[other] { $count } मध्ये { $solved } हल भयो · { $unaided } पहिलो प्रयासमै
    }
puzzle-daily = आजको पहेली
puzzle-daily-solved = हल भयो
puzzle-streak = लगातार { $count } दिन
grade = कठिनाइ
grade-any = सबै
grade-easy = सजिलो
grade-medium = मध्यम
grade-hard = गाह्रो

## Any task

exercise-pieces = { side-name }: { $points }।
exercise-right = ठीक। अब जवाफी चाल…
exercise-wrong = त्यो होइन। जवाफी चाल हेर्नुहोस्…
exercise-try-again = फेरि प्रयास
exercise-try-again-first = पहिले “फेरि प्रयास” थिच्नुहोस्।
exercise-restart = सुरुदेखि
exercise-skip = छोड्ने
exercise-hint = सङ्केत
goal-trap = { $count } चालमा बाघलाई थुन्नुहोस्।
goal-capture = { $count } चालमा एउटा { prey-one } खानुहोस्।
goal-stay-safe = सबै { prey-one } जोगाउने एउटै चाल खोज्नुहोस्।
goal-stay-free = बाघलाई थुनिनबाट जोगाउनुहोस्।
missed-trap = बाघ अझै उम्कन सक्छ।
missed-capture = यसबाट { prey-one } उम्कन सक्छ।
missed-stay-safe = यो चालले एउटा { prey-one } गुम्छ।
missed-stay-free = यो चालले बाघ थुनिन्छ।
missed-task = त्यो होइन। { $task }

## Lessons

lesson-topic-basics = चालहरू
lesson-topic-prey = { prey-one }को रणनीति
lesson-topic-tigers = बाघको रणनीति
lesson-title = { $topic } · { $count } मध्ये { $number }
lesson-steps = { $count } चरण
lesson-steps-done = { $count } मध्ये { $done } चरण सकियो
lesson-finished = सकियो
lesson-step-done = स्याबास!
lesson-complete = स्याबास! यो पाठ सकियो।
lesson-next = अर्को पाठ
lesson-play = खेल खेल्नुहोस्

lesson-place = कुनै खाली बिन्दुमा { prey-one } राख्नुहोस्।
lesson-place-why = सुरुमा { $hand } वटा { prey-one } हातमा हुन्छन्, र पहिलो चाल तिनैको हुन्छ। एक पालोमा एउटा, रेखा जोडिने बिन्दुमा राखिन्छ।
lesson-step-tiger = अब बाघको पक्ष लिनुहोस्: बाघ उठाएर छेउको बिन्दुमा सार्नुहोस्।
lesson-step-tiger-why = बाघ रेखैरेखा छेउको खाली बिन्दुमा सर्छ।
lesson-step-early = माछालाई छेउको बिन्दुमा सार्नुहोस्।
lesson-step-early-why = जुनसुकै पालोमा नयाँ माछा राख्नुको सट्टा भएकै माछा रेखैरेखा सार्न पाइन्छ। माछा उफ्रँदैन।
lesson-jump = बाघले { prey-one } नाघ्ने गरी उफ्रनुहोस्।
lesson-jump-why = बाघले सीधा नाघेर ठीक पछाडिको खाली बिन्दुमा पुगेपछि सिकार खान्छ। { $count } वटा खाए जित।
lesson-protect = बाघको छेउको { prey-one } खतरामा छ। जोगाउनुहोस्।
lesson-protect-why = टेक्ने ठाउँ नभए बाघ उफ्रन सक्दैन, त्यसैले पछाडिको बिन्दु भर्नुहोस्।
lesson-step-prey = एउटा { prey-one } छेउको खाली बिन्दुमा सार्नुहोस्।
lesson-step-prey-why = सबै { $hand } वटा राखिसकेपछि { prey-one } रेखैरेखा सर्छन्। तिनी उफ्रँदैनन्।
lesson-trap = एउटै { prey-one }ले बाघलाई थुन्नुहोस्।
lesson-trap-why = कुनै बाघ सर्न र उफ्रन नसके { prey-one }ले जित्छ। उम्कने अन्तिम बाटो खोजेर बन्द गर्नुहोस्।

lesson-edge = बाघबाट टाढा, किनारामा बाख्रा राख्नुहोस्।
lesson-edge-why = पहिले किनारा भर्नुहोस्। त्यहाँ बाख्रालाई नाघ्न गाह्रो हुन्छ, बीचमा सजिलो।
lesson-gap = बाघ उफ्रेर पुग्न सक्ने खाली ठाउँ बन्द गर्नुहोस्।
lesson-gap-why = हरेक चालअघि बाघको छेउका बाख्राको पछाडि हेर्नुहोस्। त्यो बिन्दु खाली त छैन?
lesson-block = दुई वा बढी बाख्राको छेउमा, सुरक्षित ठाउँमा बाख्रा राख्नुहोस्।
lesson-block-why = एकै बथानका बाख्राले एकअर्कालाई जोगाउँछन्। मिलेसम्म बथान बनाउनुहोस्, तर सुरक्षा पहिले।
lesson-patience = एउटा बाख्रा गुम्यो। नआत्तिई अर्को सुरक्षित ठाउँमा राख्नुहोस्।
lesson-patience-why = एउटा बाख्रा गुमे केही हुँदैन, प्रायः दुई गुमे पनि। सुरुमै तेस्रो चाहिँ नगुमाउनुहोस्।
lesson-net = दुई चालमा बाघलाई थुन्नुहोस्।
lesson-net-why = उम्कने बाटा गन्नुहोस्। एउटा मात्र छोड्नुहोस्, र पछाडिबाट बन्द गर्न { prey-one } तयार राख्नुहोस्।
lesson-centre = आठ रेखा जोडिने बिन्दुमा बाघ सार्नुहोस्।
lesson-centre-why = चिनो लगाइएका बिन्दुबाट बाघ आठतिर जान सक्छ, त्यसैले धेरै बाख्रा ताक्छ।
lesson-apart = छेउमा अर्को बाघ नभएको ठाउँमा बाघ सार्नुहोस्।
lesson-apart-why = बाघले बाघलाई नाघ्दैन, त्यसैले एकै ठाउँमा थुप्रिए आफ्नै बाटो छेकिन्छ।
lesson-fork = एकै पटक दुई { prey-one } ताक्नुहोस्, अनि एउटा खानुहोस्।
lesson-fork-why = दुई खतरामा पर्दा एउटा मात्र जोगिन्छ।
lesson-corner = कुनाबाट दुई बाख्रा ताक्नुहोस्, अनि एउटा खानुहोस्।
lesson-corner-why = कुना नराम्रो ठाउँ होइन। त्यहाँबाट बाघले दुवै किनारामा आक्रमण गर्न सक्छ।

lesson-company = दुई माछा एक्ला छन्। एकै चालमा दुवैलाई छिमेकी दिनुहोस्।
lesson-company-why = कुनै माछा एक्लो नछोड्नुहोस्: छिमेकीले फड्को छेक्छ, वा छेक्न सर्न सक्छ।
lesson-wall = बाघको तलतिरको पर्खालको प्वाल बन्द गर्नुहोस्।
lesson-wall-why = नाघ्ने ठाउँ नछुट्ने भए मात्र सँगसँगै अघि बढ्नुहोस्। हतार छैन।
lesson-tally = अब अर्को { prey-one } गुमाउन हुँदैन। खतरामा परेकोलाई जोगाउनुहोस्।
lesson-tally-why =
    { $prey ->
        [leopard] गन्ती याद राख्नुहोस्। एउटा चितुवा गुमे पनि जित्न सकिन्छ, तर दोस्रो गुमेपछि बाघ विरलै थुनिन्छ।
       *[other] गन्ती याद राख्नुहोस्। दुई माछा गुमे पनि जित्न सकिन्छ, तर तेस्रो गुमेपछि बाघ विरलै थुनिन्छ।
    }
lesson-middle = किनाराबाट भित्रतिर सर्नुहोस्।
lesson-middle-why = सकेसम्म बीचमै बस्नुहोस्। बाघ किनारामै थुनिन्छ।
lesson-look-ahead = एउटा माछा पक्कै फस्ने गरी सर्नुहोस्, अनि खानुहोस्।
lesson-look-ahead-why = दुई चाल अघिसम्म हेर्नुहोस्: हरेक चालमा, माछाले त्यसका सबै खतरा टार्न सक्छन् कि सक्दैनन् सोच्नुहोस्।
lesson-dead-end = साँघुरो ठाउँमा पुगिने भए पनि { prey-one } खानुहोस्।
lesson-dead-end-why = खानु नै झन्डै सधैँ ठीक हो। { prey-one } थोरै भए तपाईंलाई थुन्न गाह्रो हुन्छ।
lesson-rim = किनारामा, नाघ्न नसकिने ठाउँमा चितुवा राख्नुहोस्।
lesson-rim-why = किनाराबाट सुरु गर्नुहोस्। भित्री दुई बिन्दुको चितुवालाई नाघ्न सजिलो हुन्छ।

## Puzzles

puzzle-title = { $count } मध्ये पहेली { $number }
puzzle-next = अर्को पहेली
puzzle-solved = हल भयो!
puzzle-solved-unaided = पहिलो प्रयासमै हल भयो!
puzzle-solved-before = पहिले नै हल भएको
puzzle-rating = तपाईंको पहेली अङ्क: { $rating }
puzzle-rating-up = तपाईंको अङ्क बढेर { $rating } भयो।
puzzle-rating-down = तपाईंको अङ्क अब { $rating } भयो।
puzzle-moral = { $name }: { $idea }
puzzle-theme-trap = पासो
puzzle-theme-trap-idea = उम्कने बाटा एकपछि अर्को बन्द हुन्छन्, अन्त्यमा कुनै रहँदैन।
puzzle-theme-sacrifice = बलिदान
puzzle-theme-sacrifice-idea = बाघलाई पासोमा तान्न एउटा { prey-one } दिइन्छ।
puzzle-theme-only-safe-placement = राख्ने एउटै सुरक्षित ठाउँ
puzzle-theme-only-safe-placement-idea = अरू जुनसुकै चालले एउटा { prey-one } गुम्थ्यो।
puzzle-theme-only-safe-step = सार्ने एउटै सुरक्षित चाल
puzzle-theme-only-safe-step-idea = अरू जुनसुकै चालले एउटा { prey-one } गुम्थ्यो।
puzzle-theme-double-attack = दोहोरो आक्रमण
puzzle-theme-double-attack-idea = दुई { prey-one } एकै पटक ताकिन्छन्, र कुनै चालले दुवैलाई जोगाउँदैन।
puzzle-theme-unanswerable-threat = टार्न नसकिने खतरा
puzzle-theme-unanswerable-threat-idea = एउटा { prey-one } मात्र ताकिन्छ, तर कुनै चालले सबैलाई जोगाउँदैन।
puzzle-theme-hunt = लखेटाइ
puzzle-theme-hunt-idea = एउटा खतराले जवाफ दिन बाध्य पार्छ, अनि दोहोरो आक्रमण हुन्छ।
puzzle-theme-squeeze = चेपुवा
puzzle-theme-squeeze-idea = कोही खतरामा छैन, तर { prey-one }ले खेल्नैपर्छ, र जुनसुकै चालमा एउटा गुम्छ।
puzzle-theme-poisoned-prey = विषालु { prey-one }
puzzle-theme-poisoned-prey-idea = अगाडिको सिकार खाएको भए बाघ थुनिन्थ्यो।
puzzle-theme-escape = उम्काइ
puzzle-theme-escape-idea = अरू जुनसुकै चालले बाघ थुनिन्थ्यो।

## The player's own mistakes

mistakes = मेरा गल्ती
mistakes-detail = तपाईंकै खेलका अवस्था, हल नहुँदासम्म
mistakes-looking = { $count } खेल हेरिँदै छ…
mistakes-none = सच्याउनुपर्ने केही छैन। कम्प्युटरसँग एउटा खेल सक्नुहोस्, त्यसका गल्ती यहाँ आउँछन्।
mistakes-solved = अहिलेसम्म सच्याइएका: { $count }
mistakes-next = अर्को गल्ती
