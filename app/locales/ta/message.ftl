### Model-translated from en/message.ftl.

## Before a game

message-play = செய்தி வழியே விளையாடு
message-play-detail = இரண்டு கைப்பேசிகள், எந்த அரட்டைச் செயலியிலும்
message-about = ஒவ்வொரு நகர்வுக்குப் பிறகும் நண்பருக்கு ஓர் இணைப்பை அனுப்புங்கள். அவரும் ஒன்றை அனுப்புவார். கடிகாரமும் குறிப்புகளும் கிடையாது.
message-name-field = நண்பரின் பெயர் (விரும்பினால்)
message-name = நண்பரின் பெயர்
message-paste = இணைப்பை ஒட்டு

## A game

message-friend = நண்பர்
message-entry = { $name }, செய்தி வழியே
message-unsent = அனுப்பவில்லை
message-waiting = காத்திருப்பு
message-to-answer = சமன் கேட்கப்பட்டுள்ளது
message-status-invite = இந்த ஆட்டத்துக்கு நண்பரை அழையுங்கள்.
message-status-send = இப்போது நண்பருக்கு அனுப்புங்கள்.
message-status-waiting = நண்பரின் இணைப்பு வர வேண்டும்.
message-status-answer = நண்பர் உங்கள் பதிலுக்குக் காத்திருக்கிறார்.
message-refused-turn = இது நண்பரின் முறை. அவர் இணைப்பு வந்ததும் திறங்கள்.
message-send = அனுப்பு
message-send-again = மீண்டும் அனுப்பு
message-tell-ending = நண்பருக்கும் தெரிய, இதை அனுப்புங்கள்.
message-joined = செய்தி வழியே புதிய ஆட்டம். உங்கள் தரப்பு: { side }.
message-picked-up = இந்த ஆட்டம் இந்தக் கருவியில் இல்லை. இப்போது சேர்க்கப்பட்டது.
message-you-offer = நீங்கள் சமன் கேட்கிறீர்கள்.
message-you-decline = நீங்கள் சமனை மறுக்கிறீர்கள்.
message-friend-offers = நண்பர் சமன் கேட்கிறார். சம்மதமா?
message-friend-declines = நண்பர் தொடர்ந்து ஆட விரும்புகிறார்.
message-offer-lapsed = நண்பர் சமன் கேட்டார், ஆனால் உங்கள் நகர்வை முன்பே அனுப்பிவிட்டீர்கள்.
message-both-resigned = இருவரும் ஒரே நேரத்தில் தோல்வியை ஏற்றீர்கள்.

## What is sent before the link, in the sender's voice

message-line-invite = என்னோடு { $game } விளையாட வாருங்கள்!
message-line-rematch = இன்னொரு முறை { $game } ஆடலாமா?
message-line-game = { $game }:
message-line-move = நகர்வு { $number }. { $told }
message-line-your-turn = உங்கள் முறை.
message-line-offer = சமன் செய்துகொள்ளலாமா?
message-line-accept = சமனுக்குச் சம்மதம்.
message-line-decline = சமன் வேண்டாம், தொடர்ந்து ஆடுவோம்.
message-line-resign = தோல்வியை ஏற்கிறேன்.
message-line-puzzle = { $game }: இந்தப் புதிரைத் தீர்க்க முடியுமா?

## A link that is not taken

message-refused = எதுவும் மாறவில்லை
message-open-game = ஆட்டத்தைத் திற
message-no-link = இந்த உரையில் ஆட்டமோ இணைப்போ இல்லை.
message-link-own = இது உங்கள் இணைப்பு. இதை நண்பருக்கு அனுப்புங்கள்.
message-link-repeated = இந்த இணைப்பை முன்பே திறந்துவிட்டீர்கள்.
message-link-old = இது பழைய இணைப்பு: ஆட்டம் முன்னேறிவிட்டது. நண்பர் கடைசியாக அனுப்பியதைத் திறங்கள்.
message-link-rewrites = இந்த இணைப்பு உங்கள் ஆட்டத்தின் விதிகளையோ பழைய நகர்வுகளையோ மாற்றுகிறது. சரியானதை நண்பரிடம் கேளுங்கள்.
message-link-ahead = இந்தக் கருவியில் ஆடாத உங்கள் நகர்வுகள் இந்த இணைப்பில் உள்ளன. அதிலிருந்து தொடர, இங்கே ஆட்டத்தை நீக்கிவிட்டு இணைப்பை மீண்டும் திறங்கள்.
message-link-no-offer = நீங்கள் கேட்காத சமனுக்கு இந்த இணைப்பு சம்மதிக்கிறது.
message-link-over = இந்த ஆட்டம் முன்பே முடிந்துவிட்டது.

# Names

message-names = உங்கள் பெயரும் நண்பர் பெயரும்
message-signature-field = இணைப்பில் செல்லும் உங்கள் பெயர் (விரும்பினால்)
message-line-from = அனுப்பியவர்: { $name }.

# Two phones in one room

qr-code = QR
qr-advice = மற்றக் கருவியின் கேமராவை இதன் மேல் காட்டுங்கள்.
qr-too-long = QR குறியீட்டுக்கு இந்த ஆட்டம் மிக நீளம். இணைப்பாக அனுப்புங்கள்.
paste-clipboard = ஒட்டு
