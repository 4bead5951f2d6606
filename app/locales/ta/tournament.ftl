### Tournaments. A pairing is the two or three games between two players.

# The list, and a new one

tournaments = போட்டிகள்
tournaments-detail = வகுப்புக்கும் மன்றத்துக்கும்; இங்கே அல்லது உண்மையான பலகையில்
tournaments-about = பெயர்களைக் கொடுங்கள்; செயலி இணை சேர்த்துப் புள்ளிகளைக் கணக்கிடும். இங்கேயே ஆடலாம், அல்லது உண்மையான பலகைகளின் முடிவுகளைப் பதியலாம்.
tournament-new = புதிய போட்டி
tournament-name-field = போட்டியின் பெயர் (விரும்பினால்)
tournament-clock = கடிகாரம்
tournament-draw = சீட்டுக் குலுக்கு
tournament-return = போட்டிக்குத் திரும்பு
tournament-champion = வாகையர்: { $name }!
tournament-champions = இணை வாகையர்கள்: { $names }
tournament-delete = போட்டியை நீக்கு
tournament-delete-question = இந்தப் போட்டியை நிரந்தரமாக நீக்கவா?
tournament-delete-detail = இதன் பெயர்களும் முடிவுகளும் அழியும். இந்தக் கருவியில் ஆடியவை உங்கள் ஆட்டங்களில் இருக்கும்.
format-knockout = நாக்அவுட்
format-knockout-detail = தோற்றவர் வெளியேறுவார்.
format-round-robin = சுழல் முறை
format-round-robin-detail = எல்லோரும் எல்லோருடனும்.
format-swiss = சுவிஸ்
format-swiss-detail = வென்றவர் வென்றவருடன் ஆடுவார்.
format-rounds = { $count } சுற்றுகள்.

# Who plays

entrants = பங்கேற்பவர்கள்
entrants-field = பெயர்கள்
entrants-advice = பெயர்களை வரிக்கு ஒன்றாகவோ காற்புள்ளியுடனோ எழுதுங்கள் அல்லது ஒட்டுங்கள்.
entrants-found = { $count } பேர்: { $names }
entrants-limits = ஒரு போட்டியில் { $least } முதல் { $most } வீரர்கள் இருக்கலாம்.
entrants-too-long = பெயர்ப் பட்டியலுக்கு இந்த உரை மிக நீளம்.
entrants-here = இந்தக் கருவியின் வீரர்கள்
entrants-discard-question = இந்தப் பெயர்களை விட்டுவிட்டு வெளியேறவா?
entrants-discard = வெளியேறு
entrant-withdrawn = விலகிவிட்டார்
entrant-withdrawn-detail = முடியாத மோதல்களில் தோற்றதாகக் கொள்ளப்படும். மீண்டும் சேர்க்க இதை அணையுங்கள்.
entrant-annulled-detail = பாதிக்கும் குறைவானவர்களுடன் ஆடியிருந்தால், இவரது முடிவுகள் எதுவும் கணக்கில் வராது.
latecomer-field = தாமதமாக வந்தவரின் பெயர்
latecomer-add = சேர்
latecomer-too-late = மிகத் தாமதம்: இவருடன் ஆட யாரும் மீதமில்லை.

# Rounds

round-number = சுற்று { $number }
round-of = சுற்று { $number } / { $count }
round-semi-finals = அரையிறுதி
round-final = இறுதிச் சுற்று
round-previous = முந்தைய சுற்று
round-next = அடுத்த சுற்று
round-pair-next = அடுத்த சுற்றுக்கு இணை சேர்
round-byes = இந்தச் சுற்றில் ஓய்வு: { $names }
round-waits = சில இடங்கள் முந்தைய சுற்றுக்காகக் காத்திருக்கின்றன.

# A pairing

pairing-title = { $first } – { $second }
pairing-rule = தரப்பு மாறி இரு ஆட்டங்கள். சமன் என்றால் அதிக வெட்டுகள் வெல்லும்; பிறகு இறுதி ஆட்டம்.
pairing-decider-rule = தரப்புகள் சீட்டால் முடிவானவை. இந்த ஆட்டம் சமன் என்றால் { prey-many } வெல்லும்.
pairing-game = ஆட்டம் { $number }
pairing-decider = இறுதி
pairing-sides = { prey-many }: { $first } · { tiger-side }: { $second }
pairing-enter = பலகையில் ஆடிய முடிவு
pairing-winner = { $name } வெற்றி
pairing-captures = { $name } வெட்டியவை
pairing-play = இந்தக் கருவியில் ஆடு
pairing-go-on = அடுத்த ஆட்டம்
pairing-clear = இந்த முடிவை அழி
pairing-next = அடுத்தது ஆட்டம் { $number }
pairing-level = சமன்: அடுத்தது இறுதி ஆட்டம்
pairing-won = { $name } வெற்றி, { $own }–{ $other }
pairing-won-on-captures = வெட்டுகளில் { $name } வெற்றி, { $own }–{ $other }
pairing-won-decider = இறுதி ஆட்டத்தில் { $name } வெற்றி
pairing-walkover = ஆடாமலே { $name } வெற்றி
pairing-void = இருவரும் விலகினர்
pairing-annulled = கணக்கில் இல்லை
pairing-bye = ஓய்வு
stepper-less = ஒன்று குறை
stepper-more = ஒன்று கூட்டு

# The bracket and the table

chart-bracket = அட்டவணை
chart-table = புள்ளிப் பட்டியல்
chart-share = படம்
chart-save = CSV சேமி
table-rank = இடம்
table-name = பெயர்
table-won = வெற்றி
table-lost = தோல்வி
table-opposition = எதிரி வெற்றி
table-captures = வெட்டு
table-order = சமன் என்றால் வெட்டுகள், பிறகு நேருக்கு நேர் முடிவு.
table-order-swiss = ஓய்வும் வெற்றியே. சமன் என்றால் எதிரிகளின் வெற்றிகள், பிறகு வெட்டுகள்.
