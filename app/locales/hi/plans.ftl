### Model-translated from en/plans.ftl, which explains the variables.

## Either side

plan-win = इससे आप जीत जाएँगे!
plan-draw = इससे खेल बराबरी पर खत्म होगा।
plan-count-down = अब आप { $number } चालों में जीत सकते हैं।
plan-close-in =
    { $side ->
        [tigers] दबे पाँव { prey-named } के पास जाएँ।
       *[prey] { tigers-named } को घेरते जाएँ।
    }
plan-resist = हालत खराब है, पर इससे सबसे ज़्यादा देर टिकेंगे।
plan-best = यहाँ शांत चाल ही सबसे अच्छी है।

## The prey

plan-lure = { prey-named } को दे दें: खाने वाले बाघ को फँसा सकेंगे।
plan-sacrifice = जान-बूझकर एक { prey-one } दे दें। बचाने में ज़्यादा नुकसान है।
plan-let-go = अब हर { prey-one.oblique } को नहीं बचा सकते। इसमें सबसे कम नुकसान है।
plan-keep-offer = { prey-named } को चारा बना रहने दें।
plan-block = यह चाल { prey-named } को बचाती है: बाघ के उतरने की जगह नहीं रहती।
plan-flee = हट जाएँ, फिर बाघ { prey-named } को लाँघ नहीं सकेगा।
plan-shut-in =
    { $number ->
        [0] यह चाल { tigers-named } को फँसाती है।
       *[other] यह चाल { tigers-named } को फँसाती है: अब { $number } बाकी।
    }
plan-stop-fork = बाघ एक { prey-one } खाने वाला था। इससे उसका दाँव बिगड़ जाएगा।
plan-leave-one-exit = इससे { tigers-named } के पास बस एक रास्ता बचेगा।
plan-fence-off =
    { $number ->
        [1] बाड़ बनाएँ: पीछे के खाली बिंदु तक कोई बाघ चलकर नहीं जा सकेगा।
       *[other] बाड़ बनाएँ: पीछे के { $number } खाली बिंदुओं तक कोई बाघ चलकर नहीं जा सकेगा।
    }
plan-cramp =
    { $number ->
        [1] जगह घटाएँ: { tiger-side.oblique } के पास बस एक चाल बचेगी।
       *[other] जगह घटाएँ: { tiger-side.oblique } के पास { $number } चालें बचेंगी।
    }
plan-cover = { prey-named } के पीछे खड़े होकर पहरा दें।
plan-corner = कोने में बाघ { prey-one.oblique } को कभी नहीं लाँघ सकता।
plan-make-way = जगह दें, ताकि पीछे से साथी आ सके।
plan-edge = किनारे पर रहें। वहाँ { prey-one.oblique } को लाँघना मुश्किल है।
plan-join = { prey-named } के पास रहें। साथी ही साथी को बचाते हैं।
plan-keep-shut = यह चाल { tigers-named } को फँसाए रखती है।
plan-keep-away = इस बिंदु के पास कोई बाघ नहीं है।
plan-safe = इसके बाद हर { prey-one } सुरक्षित है।

## The tigers

plan-first-capture = { prey-named } को लाँघकर पहला शिकार करें।
plan-capture = { prey-named } को खाएँ: फिर जीत के लिए { $number } और।
plan-last-but-one = { prey-named } को खाएँ, फिर बस एक और!
plan-decline = { prey-named } को अभी न खाएँ। यह चाल बेहतर है।
plan-fork = { prey-named } पर एक साथ हमला करें। एक शिकार पक्का है।
plan-force-capture = वे कुछ भी करें, आप एक { prey-one } खा लेंगे।
plan-free = यह चाल { tigers-named } को छुड़ाती है।
plan-escape = फँसने से पहले { tigers-named } को निकाल लें।
plan-hunt = पीछा शुरू करें: दो और चालों में आप एक { prey-one } खा लेंगे।
plan-threaten = { prey-named } को लाँघने की तैयारी करें।
plan-crossing = वहाँ से बाघ आठ ओर जा सकता है।
plan-gain-room = जगह बढ़ाएँ: आपके पास { $number } चालें होंगी।
plan-spread = बाघों को दूर-दूर रखें, ताकि वे एक-दूसरे का रास्ता न रोकें।
plan-keep-moving = इस बाघ के पास { $number } रास्ते होंगे।
