### Players, backups, and where things are kept.

# Players

players = खेलाडीहरू
players-detail = एउटै फोन चलाउने परिवार वा कक्षाका लागि
players-about = हरेक खेलाडीका आफ्नै आरोहण, पाठ, पहेली, खेल र सेटिङ हुन्छन्। दुई वा बढी भएपछि गृहपृष्ठमा अनुहार थिचेर खेलाडी फेर्नुहोस्।
players-all = सबै खेलाडी
player-who = को खेल्दैछ?
player-now = अहिले खेल्दै
player-current = { $name } खेल्दै हुनुहुन्छ।
player-guest = पाहुना
player-add = नयाँ खेलाडी
player-choose-face = अनुहार छान्नुहोस्
player-change-face = अनुहार फेर्ने
player-name-field = नाम (ऐच्छिक)
player-name-taken = यो नाम अर्को खेलाडीको हो। अर्कै नाम लेख्नुहोस्।
player-back-up = यो खेलाडीको ब्याकअप
player-reset = फेरि सुरुबाट
player-reset-question = { $name } को सबै कुरा मेटाएर फेरि सुरु गर्ने?
player-remove = हटाउनुहोस्
player-remove-question = { $name } लाई सधैँका लागि हटाउने?
player-what-goes = उहाँका आरोहण, पदक, नतिजा, पाठ, पहेली अङ्क, गल्ती, सेटिङ र { $count } खेल मेटिनेछन्।
player-shared-games = अरू खेलाडीसँग खेलेका { $count } खेल उनीहरूसँगै रहनेछन्।
delete-shared = अर्को खेलाडीसँग यो रहनेछ।
seat-choose = खेलाडी { $number } छान्नुहोस्
named-player-plays = { $name } को पक्ष
results-friends = साथीहरूसँग
results-score = { $won }–{ $lost } · { $drawn } बराबरी

# Faces

face-elephant = हात्ती
face-panda = हाब्रे
face-peacock = मयूर
face-rhino = गैँडा
face-owl = लाटोकोसेरो
face-rabbit = खरायो
face-monkey = लङ्गुर
face-deer = मृग
face-yak = चौँरी
face-parrot = सुगा
face-frog = भ्यागुतो
face-bear = भालु

# Backups

backup = ब्याकअप
backup-detail = सबै कुरा सुरक्षित राख्ने वा अर्को फोनमा लैजाने
backup-about = ब्याकअप एउटा फाइल हो, जुन यो एप भएको जुनसुकै फोन, ट्याब्लेट वा ब्राउजरमा खुल्छ। यसमा नाम र खेल हुन्छन्, पासवर्ड हुँदैन। एक जनाको मात्र राख्न खेलाडीहरूमा गएर उहाँलाई खोल्नुहोस्।
backup-save = ब्याकअप राख्नुहोस्
backup-save-detail = सबै खेलाडी, खेल र प्रतियोगिता
backup-restore = ब्याकअपबाट फर्काउनुहोस्
backup-restore-detail = यहाँ नभएका कुरा थपिन्छन्, केही हट्दैन
backup-foreign = यो फाइल यस एपको ब्याकअप होइन।
backup-damaged = यो ब्याकअप बिग्रिएको छ: अधुरो छ वा बदलिएको छ। अर्को प्रति खोल्नुहोस्।
backup-newer = यो ब्याकअप एपको नयाँ संस्करणले बनाएको हो। फर्काउन एप अद्यावधिक गर्नुहोस्।
backup-too-large = ब्याकअपका लागि यो धेरै ठूलो छ: सीमा { $megabytes } MB र { $players } खेलाडी हो।
restoring = फर्काउँदै… बाँकी खेल: { $count }
restored-players = { $count } खेलाडी थपियो।
restored-games = { $count } खेल थपियो।
restored-medals = { $count } पदक थपियो।
restored-exercises = सकिएका { $count } पहेली र पाठका चरण थपिए।
restored-tournaments = { $count } प्रतियोगिता थपियो।
restored-others = नतिजा, गल्ती र सेटिङ जस्ता अरू { $count } कुरा थपिए।
restored-nothing = केही थपिएन: यो ब्याकअपका सबै कुरा यहाँ पहिल्यै छन्।
restore-cut-short =
    { $cause ->
        [full] भण्डारण भरिएको छ।
       *[other] भण्डारणमा लेख्न सकिएन।
    } केही हराएको छैन: बाँकी थप्न ब्याकअप फेरि फर्काउनुहोस्।
games-export = सबैलाई पाठ फाइलमा राख्ने
file-failed = फाइल पढ्न वा लेख्न सकिएन। फेरि प्रयास गर्नुहोस् वा अर्को ठाउँ छान्नुहोस्।

# In a browser

risk = यो ब्राउजरले तपाईंका खेल मेटाउन सक्छ
risk-detail = ठाउँ कम हुँदा यसो हुन सक्छ, र Safari ले एक हप्ता नखोले मेटाउँछ। ब्याकअपले खेल जोगाउँछ, र इन्स्टल गरेको एप मेटिँदैन।
risk-how-to-install = इन्स्टल गर्न ब्राउजरको मेनुमा Add to Home Screen छान्नुहोस्, अनि त्यहाँ ब्याकअप फर्काउनुहोस्।
risk-install = एप इन्स्टल गर्नुहोस्
risk-later = अहिले होइन
