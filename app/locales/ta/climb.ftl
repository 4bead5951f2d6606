# Model-translated from en/climb.ftl.

first-game = aadu-puli-attam
welcome = வணக்கம்
welcome-detail = { tiger-side } { prey-many.accusative } வெட்ட வேண்டும். { prey-many } { tiger-side.accusative } மடக்க வேண்டும். நீங்கள் எந்தத் தரப்பிலும் ஆடலாம்.
welcome-question = உங்களுக்கு { $game } தெரியுமா?
welcome-teach = தெரியாது, சொல்லிக்கொடு
welcome-teach-detail = ஒரு சிறு பாடம், பிறகு உங்கள் முதல் ஆட்டம்
welcome-skip = ஆம், தெரியும்
welcome-first-game = முதல் ஆட்டம்

level-1-name = புலிக்குட்டி
level-1 = பெரும்பாலான வெட்டுகளைத் தவறவிடும். மூலைகளில் போய் நிற்கும்.
level-2-name = குரங்கு
level-2 = பாதி வெட்டுகளைக் கவனிக்கும். திட்டம் எதுவும் கிடையாது.
level-3-name = எருமை
level-3 = பெரும்பாலான வெட்டுகளைப் பார்க்கும். அதற்கு மேல் யோசிக்காது.
level-4-name = கீரி
level-4 = வெட்டை அரிதாகவே தவறவிடும். ஆனால் இரட்டைத் தாக்குதலில் ஏமாறும்.
level-5-name = நரி
level-5 = இரு தரப்புக்கும் இரண்டு நகர்வுகளை முன்பே யோசிக்கும்.
level-6-name = ஆந்தை
level-6 = மறைந்த பொறியைப் பெரும்பாலும் கண்டுவிடும். தானும் பொறி வைக்கும்.
level-7-name = யானை
level-7 = ஏறக்குறைய எல்லா நகர்வையும் சரிபார்க்கும். ஆழமான திட்டமே இதை வெல்லும்.
level-8-name = வெள்ளைப் புலி
level-8 = முழு பலத்தோடு ஆடும். சமன் செய்வதே சாதனை.
name-computer = { $name }, நிலை { $level }
try-level = { $name } உடன் மோது

next-opponent = அடுத்த எதிராளி: { $name }
home-streak =
    { $count ->
        [one] இதுவரை { $count } நாள்
       *[other] தொடர்ந்து { $count } நாட்கள்
    }
climb = உங்கள் முன்னேற்றம்
climb-detail = ஆட்டம், தரப்பு வாரியாக உங்கள் பதக்கங்கள்
climb-game = ஆட்டம்
climb-tally =
    { $beaten ->
        [0] இன்னும் எந்த நிலையையும் வெல்லவில்லை
       *[other] { $count }-இல் { $beaten } வெற்றி · உதவியின்றி { $unaided }
    }
climb-beaten = வென்றீர்கள்.
climb-unaided = குறிப்பு இல்லாமல், நகர்வைத் திரும்பப் பெறாமல் வென்றீர்கள்.
