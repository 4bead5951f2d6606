# Model-translated from en/climb.ftl.

first-game = bagh-chal
welcome = स्वागत छ
welcome-detail = बाघले { prey-many } खानुपर्छ। { prey-many }ले बाघलाई थुन्नुपर्छ। तपाईं जुनसुकै पक्षबाट खेल्न सक्नुहुन्छ।
welcome-question = तपाईंलाई { $game } खेल्न आउँछ?
welcome-teach = आउँदैन, सिकाउनुहोस्
welcome-teach-detail = एउटा छोटो पाठ, अनि तपाईंको पहिलो खेल
welcome-skip = आउँछ
welcome-first-game = पहिलो खेल खेल्नुहोस्

level-1-name = डमरु
level-1 = खाने धेरैजसो मौका देख्दैन, र कुनातिर भौँतारिन्छ।
level-2-name = बाँदर
level-2 = खाने आधाजति मौका देख्छ, योजना भने बनाउँदैन।
level-3-name = राँगो
level-3 = खाने धेरैजसो मौका देख्छ, त्यसभन्दा पर देख्दैन।
level-4-name = न्याउरीमुसो
level-4 = खाने मौका विरलै छुटाउँछ, तर दोहोरो आक्रमणमा फस्छ।
level-5-name = फ्याउरो
level-5 = दुवै पक्षका दुई-दुई चाल अघिसम्म हेर्छ।
level-6-name = हुचिल
level-6 = गहिरो पासो प्रायः देख्छ, र आफैँ पनि थाप्छ।
level-7-name = हात्ती
level-7 = झन्डै हरेक चाल जाँच्छ। गहिरो योजनाले मात्र हराउन सकिन्छ।
level-8-name = सेतो बाघ
level-8 = पूरा बलले खेल्छ। बराबरी गर्नु नै ठूलो कुरा।
name-computer = { $name }, तह { $level }
try-level = { $name }सँग खेल्ने

next-opponent = अर्को प्रतिद्वन्द्वी: { $name }
home-streak = लगातार { $count } दिन
climb = तपाईंको आरोहण
climb-detail = खेल र पक्षअनुसार तपाईंका पदक
climb-game = खेल
climb-tally =
    { $beaten ->
        [0] अहिलेसम्म कुनै तह जितिएको छैन
       *[other] { $count } मध्ये { $beaten } जित · { $unaided } मद्दतबिना
    }
climb-beaten = जितियो।
climb-unaided = सङ्केत नलिई र चाल फिर्ता नगरी जितियो।
