### Games by message, and links. Model-translated.

message-play = सन्देशबाट खेल्नुहोस्
message-play-detail = दुई फोनमा, जुनसुकै च्याटबाट
message-about = हरेक चालपछि तपाईं साथीलाई लिङ्क पठाउनुहुन्छ, र साथीले अर्को लिङ्क पठाउनुहुन्छ। घडी र सङ्केत हुँदैनन्।
message-name-field = साथीको नाम (ऐच्छिक)
message-name = साथीको नाम राख्ने
message-paste = लिङ्क टाँस्ने

message-friend = साथी
message-entry = { $name }, सन्देशबाट
message-unsent = पठाउन बाँकी
message-waiting = पर्खँदै
message-to-answer = बराबरीको प्रस्ताव आएको छ
message-status-invite = साथीलाई यो खेलमा बोलाउनुहोस्।
message-status-send = अब साथीलाई पठाउनुहोस्।
message-status-waiting = साथीको लिङ्क पर्खँदै।
message-status-answer = साथी तपाईंको जवाफ पर्खँदै हुनुहुन्छ।
message-refused-turn = साथीको पालो हो। लिङ्क आएपछि खोल्नुहोस्।
message-send = पठाउने
message-send-again = फेरि पठाउने
message-tell-ending = साथीलाई थाहा दिन पठाउनुहोस्।
message-joined = सन्देशबाट नयाँ खेल। तपाईंको पक्ष: { side }।
message-picked-up = यो खेल यस फोनमा थिएन, अहिले थपियो।
message-you-offer = तपाईंले बराबरीको प्रस्ताव राख्नुभयो।
message-you-decline = तपाईंले बराबरी मान्नुभएन।
message-friend-offers = साथीले बराबरीको प्रस्ताव राख्नुभयो। मन्जुर छ?
message-friend-declines = साथी खेलिरहन चाहनुहुन्छ।
message-offer-lapsed = साथीले बराबरीको प्रस्ताव राख्नुभयो, तर तपाईंले चाल पठाइसक्नुभएको थियो।
message-both-resigned = दुवैले एकै पटक हार मान्नुभयो।

message-line-invite = मसँग { $game } खेल्नुहोस्!
message-line-rematch = { $game } फेरि खेल्ने?
message-line-game = { $game }:
message-line-move = चाल { $number }। { $told }
message-line-your-turn = तपाईंको पालो।
message-line-offer = म बराबरीको प्रस्ताव राख्छु।
message-line-accept = मलाई बराबरी मन्जुर छ।
message-line-decline = बराबरी होइन, खेलिरहौँ।
message-line-resign = म हार मान्छु।
message-line-puzzle = { $game } को यो पहेली सुल्झाउन सक्नुहुन्छ?

message-refused = केही फेरिएको छैन
message-open-game = खेल खोल्नुहोस्
message-no-link = यो पाठमा कुनै खेल वा लिङ्क छैन।
message-link-own = यो तपाईंकै लिङ्क हो। साथीलाई पठाउनुहोस्।
message-link-repeated = तपाईंले यो लिङ्क खोलिसक्नुभएको छ।
message-link-old = यो लिङ्क पुरानो हो: खेल अघि बढिसक्यो। साथीको सबैभन्दा नयाँ लिङ्क खोल्नुहोस्।
message-link-rewrites = यो लिङ्कले खेलका नियम वा पहिलेका चाल फेर्छ। साथीसँग सही लिङ्क माग्नुहोस्।
message-link-ahead = यो लिङ्कमा तपाईंले यस फोनमा नचालेका चाल छन्। त्यहीँबाट खेल्न यहाँको खेल मेटाएर लिङ्क फेरि खोल्नुहोस्।
message-link-no-offer = यो लिङ्कले तपाईंले नराखेको बराबरीको प्रस्ताव मान्छ।
message-link-over = यो खेल सकिइसक्यो।

# Names

message-names = तपाईंको र साथीको नाम
message-signature-field = लिङ्कमा जाने तपाईंको नाम (ऐच्छिक)
message-line-from = { $name } बाट।

# Two phones in one room

qr-code = QR कोड
qr-advice = अर्को फोनको क्यामेरा यसतिर देखाउनुहोस्।
qr-too-long = यो खेल QR कोडका लागि धेरै लामो छ। लिङ्कका रूपमा पठाउनुहोस्।
paste-clipboard = टाँस्नुहोस्
