# Model-translated from en/climb.ftl.

first-game = bagh-chal
welcome = स्वागत है
welcome-detail = { tiger-side.oblique } का काम है { prey-many.oblique } को खाना। { prey-many.oblique } का काम है { tiger-side.oblique } को फँसाना। आप किसी भी ओर से खेल सकते हैं।
welcome-question = क्या आपको { $game } खेलना आता है?
welcome-teach = नहीं, मुझे सिखाएँ
welcome-teach-detail = एक छोटा पाठ, फिर आपका पहला खेल
welcome-skip = हाँ, आता है
welcome-first-game = पहला खेल खेलें

level-1-name = नन्हा बाघ
level-1 = ज़्यादातर शिकार चूक जाता है, और कोनों में भटकता है।
level-2-name = बंदर
level-2 = करीब आधे शिकार देख लेता है, पर कोई योजना नहीं बनाता।
level-3-name = भैंसा
level-3 = ज़्यादातर शिकार देख लेता है, पर उससे आगे कुछ नहीं।
level-4-name = नेवला
level-4 = शिकार कम ही चूकता है, पर दोहरे हमले में फँस जाता है।
level-5-name = लोमड़ी
level-5 = दोनों पक्षों की दो-दो चालें आगे तक सोचती है।
level-6-name = उल्लू
level-6 = गहरा जाल अक्सर भाँप लेता है, और खुद भी बिछाता है।
level-7-name = हाथी
level-7 = लगभग हर चाल जाँचता है। गहरी योजना से ही हारता है।
level-8-name = सफ़ेद बाघ
level-8 = पूरी ताकत से खेलता है। बराबरी भी बड़ी जीत है।
name-computer = { $name }, स्तर { $level }
try-level = अब { $name }

next-opponent = अगला मुकाबला: { $name }
home-streak =
    { $count ->
        [1] अब तक { $count } दिन
       *[other] लगातार { $count } दिन
    }
climb = आपकी चढ़ाई
climb-detail = खेल और पक्ष के हिसाब से आपके पदक
climb-game = खेल
climb-tally =
    { $beaten ->
        [0] अभी कोई स्तर नहीं जीता
       *[other] { $count } में से { $beaten } पर जीत · { $unaided } बिना मदद
    }
climb-beaten = जीत लिया।
climb-unaided = बिना इशारा लिए, बिना चाल लौटाए जीता।
