### Model-translated from en/plans.ftl, which explains the variables.

## Either side

plan-win = यसले खेल जिताउँछ!
plan-draw = यसले खेल बराबरीमा सकिन्छ।
plan-count-down = अब तपाईं { $number } चालमा जित्न सक्नुहुन्छ।
plan-close-in =
    { $side ->
        [tigers] { prey-named }को नजिक जानुहोस्।
       *[prey] { tigers-named }लाई घेर्दै जानुहोस्।
    }
plan-resist = अवस्था गाह्रो छ, तर यसले सबैभन्दा धेरै टिकिन्छ।
plan-best = यहाँ शान्त चाल नै राम्रो हो।

## The prey

plan-lure = { prey-named } दिनुहोस्: त्यो खाने बाघलाई थुन्न सकिन्छ।
plan-sacrifice = जानीजानी एउटा { prey-one } दिनुहोस्। जोगाउन खोजे झन् नराम्रो हुन्छ।
plan-let-go = अब सबै { prey-one } जोगाउन सकिँदैन। यसमा सबैभन्दा कम गुम्छ।
plan-keep-offer = { prey-named }लाई चारोकै रूपमा छोड्नुहोस्।
plan-block = यसले { prey-named }लाई बचाउँछ: बाघले टेक्ने ठाउँ पाउँदैन।
plan-flee = सर्नुहोस्, अनि { prey-named } बच्छ।
plan-shut-in =
    { $number ->
        [0] यसले { tigers-named }लाई थुन्छ।
       *[other] यसले { tigers-named }लाई थुन्छ: अब { $number } बाँकी।
    }
plan-stop-fork = बाघले एउटा { prey-one } फसाउन आँटेको थियो। यसले त्यो दाउ बिगार्छ।
plan-leave-one-exit = यसले { tigers-named }लाई एउटा मात्र बाटो छोड्छ।
plan-fence-off = बार लगाउनुहोस्: पछाडिका { $number } खाली बिन्दुमा बाघ हिँडेर पुग्दैन।
plan-cramp = ठाउँ साँघुरो पार्नुहोस्: बाघका { $number } चाल मात्र बाँकी रहन्छन्।
plan-cover = { prey-named }को पछाडि बसेर रक्षा गर्नुहोस्।
plan-corner = कुनाको { prey-one }लाई बाघले कहिल्यै नाघ्न सक्दैन।
plan-make-way = पछाडिबाट साथी आउन ठाउँ छोड्नुहोस्।
plan-edge = किनारामै बस्नुहोस्, त्यहाँ { prey-one }लाई नाघ्न गाह्रो हुन्छ।
plan-join = { prey-named }सँगै बस्नुहोस्। साथीले साथीलाई जोगाउँछ।
plan-keep-shut = यसले { tigers-named }लाई थुनेरै राख्छ।
plan-keep-away = यो बिन्दुको छेउमा कुनै बाघ छैन।
plan-safe = यसपछि सबै { prey-one } सुरक्षित हुन्छन्।

## The tigers

plan-first-capture = { prey-named } खाएर पहिलो सिकार गर्नुहोस्।
plan-capture = { prey-named } खानुहोस्: अनि जित्न { $number } बाँकी।
plan-last-but-one = { prey-named } खानुहोस्, अनि एउटा खाए जित!
plan-decline = { prey-named } अहिले नखानुहोस्। यो चाल अझ राम्रो छ।
plan-fork = { prey-named }लाई एकै पटक ताक्नुहोस्। एउटा पक्कै पाइन्छ।
plan-force-capture = उनीहरूले जे गरे पनि तपाईंले एउटा { prey-one } खान पाउनुहुन्छ।
plan-free = यसले { tigers-named }लाई फुकाउँछ।
plan-escape = { tigers-named }लाई थुनिनुअघि नै उम्काउनुहोस्।
plan-hunt = यसले लखेटाइ सुरु गर्छ: अरू दुई चालमा एउटा { prey-one } फस्छ।
plan-threaten = { prey-named }लाई नाघ्न तयार हुनुहोस्।
plan-crossing = त्यहाँबाट बाघ आठतिर जान सक्छ।
plan-gain-room = ठाउँ फराकिलो पार्नुहोस्: तपाईंका { $number } चाल हुनेछन्।
plan-spread = बाघहरूलाई छुट्टाछुट्टै राख्नुहोस्, एकअर्काको बाटो नछेकियोस्।
plan-keep-moving = यो बाघका { $number } बाटा हुनेछन्।
