### Players, backups, and where things are kept.

# Players

players = खिलाड़ी
players-detail = एक ही फ़ोन पर खेलने वाले परिवार या कक्षा के लिए
players-about = हर खिलाड़ी की अपनी चढ़ाई, पाठ, पहेलियाँ, खेल और सेटिंग होती हैं। दो या ज़्यादा होने पर होम पर चेहरा छूकर खिलाड़ी बदलें।
players-all = सभी खिलाड़ी
player-who = कौन खेल रहा है?
player-now = अभी खेल रहे हैं
player-current = अभी के खिलाड़ी: { $name }।
player-guest = मेहमान
player-add = नया खिलाड़ी
player-choose-face = चेहरा चुनें
player-change-face = चेहरा बदलें
player-name-field = नाम (चाहें तो)
player-name-taken = इस नाम का एक खिलाड़ी पहले से है। कोई और नाम लिखें।
player-back-up = इस खिलाड़ी का बैकअप लें
player-reset = फिर से शुरू करें
player-reset-question = { $name } का सब कुछ मिटाकर फिर से शुरू करें?
player-remove = हटाएँ
player-remove-question = { $name } को हमेशा के लिए हटा दें?
player-what-goes = इनकी चढ़ाई, पदक, नतीजे, पाठ, पहेलियों की रेटिंग, गलतियाँ, सेटिंग और { $count } खेल मिट जाएँगे।
player-shared-games = दूसरे खिलाड़ियों के साथ खेले खेल ({ $count }) उनके पास रहेंगे।
delete-shared = दूसरे खिलाड़ी के पास यह रहेगा।
seat-choose = खिलाड़ी { $number } चुनें
named-player-plays = { $name } का पक्ष
results-friends = दोस्तों के साथ
results-score = { $won }–{ $lost } · { $drawn } बराबरी

# Faces

face-elephant = हाथी
face-panda = लाल पांडा
face-peacock = मोर
face-rhino = गैंडा
face-owl = उल्लू
face-rabbit = खरगोश
face-monkey = लंगूर
face-deer = हिरन
face-yak = याक
face-parrot = तोता
face-frog = मेंढक
face-bear = भालू

# Backups

backup = बैकअप
backup-detail = सब कुछ सुरक्षित रखें, या दूसरे फ़ोन पर ले जाएँ
backup-about = बैकअप एक फ़ाइल है, जो इस ऐप वाले किसी भी फ़ोन, टैबलेट या ब्राउज़र में खुलती है। इसमें नाम और खेल होते हैं, पासवर्ड नहीं होता। सिर्फ़ एक खिलाड़ी का बैकअप लेने के लिए उसे खिलाड़ी पन्ने में खोलें।
backup-save = बैकअप सहेजें
backup-save-detail = सभी खिलाड़ी, खेल और प्रतियोगिताएँ
backup-restore = बैकअप से वापस लाएँ
backup-restore-detail = जो यहाँ नहीं है वह जुड़ेगा, कुछ हटेगा नहीं
backup-foreign = यह फ़ाइल इस ऐप का बैकअप नहीं है।
backup-damaged = यह बैकअप खराब है: अधूरा है या बदला गया है। कोई दूसरी प्रति आज़माएँ।
backup-newer = यह बैकअप ऐप के नए संस्करण से बना है। इसे खोलने के लिए ऐप अपडेट करें।
backup-too-large = बैकअप के लिए यह बहुत बड़ा है: सीमा { $megabytes } MB और { $players } खिलाड़ी है।
restoring = वापस ला रहे हैं… बचे खेल: { $count }
restored-players = जोड़े गए खिलाड़ी: { $count }।
restored-games = जोड़े गए खेल: { $count }।
restored-medals = जोड़े गए पदक: { $count }।
restored-exercises = जोड़ी गई हल पहेलियाँ और पाठ के चरण: { $count }।
restored-tournaments = जोड़ी गई प्रतियोगिताएँ: { $count }।
restored-others = नतीजे, गलतियाँ और सेटिंग जैसी दूसरी चीज़ें: { $count }।
restored-nothing = कुछ नहीं जुड़ा: इस बैकअप का सब कुछ यहाँ पहले से है।
restore-cut-short =
    { $cause ->
        [full] स्टोरेज भर गया है।
       *[other] स्टोरेज में लिखा नहीं जा सका।
    } कुछ खोया नहीं है: बाकी जोड़ने के लिए बैकअप फिर से वापस लाएँ।
games-export = सबको टेक्स्ट फ़ाइल में सहेजें
file-failed = फ़ाइल पढ़ी या लिखी नहीं जा सकी। फिर कोशिश करें, या कोई और जगह चुनें।

# In a browser

risk = यह ब्राउज़र आपके खेल मिटा सकता है
risk-detail = जगह कम होने पर ऐसा हो सकता है, और Safari एक हफ़्ते तक न खोलने पर मिटा देता है। बैकअप से खेल सुरक्षित रहते हैं, और इंस्टॉल किया ऐप नहीं मिटता।
risk-how-to-install = इंस्टॉल करने के लिए ब्राउज़र के मेन्यू में Add to Home Screen चुनें, फिर वहाँ बैकअप वापस लाएँ।
risk-install = ऐप इंस्टॉल करें
risk-later = अभी नहीं
