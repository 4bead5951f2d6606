### Model-translated from en/message.ftl. No verb agrees with the friend or the sender.

## Before a game

message-play = संदेश से खेलें
message-play-detail = दो फ़ोन, किसी भी चैट से
message-about = हर चाल के बाद दोस्त को एक लिंक भेजें, और जवाब में एक लिंक आएगा। इसमें न घड़ी है, न इशारे।
message-name-field = दोस्त का नाम (चाहें तो)
message-name = दोस्त का नाम लिखें
message-paste = लिंक पेस्ट करें

## A game

message-friend = दोस्त
message-entry = { $name }, संदेश से
message-unsent = भेजना बाकी
message-waiting = इंतज़ार
message-to-answer = बराबरी का प्रस्ताव आया है
message-status-invite = दोस्त को इस खेल में बुलाएँ।
message-status-send = अब इसे दोस्त को भेजें।
message-status-waiting = दोस्त के लिंक का इंतज़ार है।
message-status-answer = दोस्त को आपके जवाब का इंतज़ार है।
message-refused-turn = अभी दोस्त की बारी है। लिंक आए तो उसे खोलें।
message-send = भेजें
message-send-again = फिर भेजें
message-tell-ending = इसे भेजें, ताकि दोस्त को भी पता चले।
message-joined = संदेश से नया खेल। आपका पक्ष: { side }।
message-picked-up = यह खेल इस फ़ोन पर नहीं था, अब जोड़ दिया गया है।
message-you-offer = आपने बराबरी माँगी है।
message-you-decline = आपने बराबरी से मना किया है।
message-friend-offers = दोस्त ने बराबरी माँगी है। मंज़ूर है?
message-friend-declines = दोस्त को आगे खेलना है।
message-offer-lapsed = दोस्त ने बराबरी माँगी थी, पर आप अपनी चाल भेज चुके थे।
message-both-resigned = आप दोनों ने एक साथ हार मान ली।

## What is sent before the link, in the sender's voice

message-line-invite = मेरे साथ { $game } खेलें!
message-line-rematch = { $game } की एक और बाज़ी हो जाए?
message-line-game = { $game }:
message-line-move = चाल { $number }। { $told }
message-line-your-turn = आपकी बारी।
message-line-offer = बराबरी मान लें?
message-line-accept = मुझे बराबरी मंज़ूर है।
message-line-decline = बराबरी नहीं, आगे खेलते हैं।
message-line-resign = मैंने हार मानी।
message-line-puzzle = { $game } की यह पहेली हल कर सकते हैं?

## A link that is not taken

message-refused = कुछ नहीं बदला
message-open-game = खेल खोलें
message-no-link = इसमें कोई खेल या लिंक नहीं है।
message-link-own = यह आपका अपना लिंक है। इसे दोस्त को भेजें।
message-link-repeated = यह लिंक आप पहले खोल चुके हैं।
message-link-old = यह लिंक पुराना है: खेल आगे बढ़ चुका है। दोस्त का सबसे नया लिंक खोलें।
message-link-rewrites = यह लिंक आपके खेल के नियम या पिछली चालें बदल देता है। दोस्त से सही लिंक माँगें।
message-link-ahead = इस लिंक में आपकी ऐसी चालें हैं जो इस फ़ोन पर नहीं चली गईं। उससे आगे खेलने के लिए यहाँ खेल मिटाएँ, और लिंक फिर खोलें।
message-link-no-offer = यह लिंक ऐसी बराबरी मान रहा है जो आपने माँगी नहीं है।
message-link-over = यह खेल पहले ही खत्म हो चुका है।

# Names

message-names = आपका और दोस्त का नाम
message-signature-field = लिंक में जाने वाला आपका नाम (चाहें तो)
message-line-from = { $name } की ओर से।

# Two phones in one room

qr-code = QR कोड
qr-advice = दूसरे फ़ोन का कैमरा इस पर लाएँ।
qr-too-long = यह खेल QR कोड के लिए बहुत लंबा है। इसे लिंक से भेजें।
paste-clipboard = पेस्ट करें
