# Model-translated from en/terminal.ftl.

terminal-choose = தேர்வு
terminal-change = மாற்று
terminal-press = அழுத்து
terminal-point = புள்ளி
terminal-type-move = நகர்வை எழுது
terminal-play-move = நகர்த்து
terminal-buttons = பொத்தான்கள்
terminal-scroll = உருட்டு
terminal-type-text = எழுது அல்லது ஒட்டு
terminal-cancel = வேண்டாம்
terminal-quit = வெளியேறு
terminal-move = நகர்வு
terminal-shared = இந்த முனையம் அனுமதித்தால் நகலெடுக்கப்பட்டிருக்கும். இங்கேயும் தேர்ந்தெடுத்து நகலெடுக்கலாம்.
terminal-too-small = பலகையைப் பார்க்க, சாளரத்தைப் பெரிதாக்குங்கள்.
terminal-quit-unsaved = இன்னும் சேமிக்கவில்லை. மீண்டும் வெளியேறினால் கடைசி மாற்றங்கள் அழியும்.
terminal-lost = சேமிக்க முடியாததால் கடைசி மாற்றங்கள் அழிந்தன
terminal-saved = சேமிக்கப்பட்டது.

terminal-line-help = c3 அல்லது a1b2 போன்ற நகர்வையோ, [அடைப்புக்குள்] உள்ள தேர்வையோ எழுதுங்கள். மற்ற சொற்கள்: back, help, quit.
terminal-line-field = ஒரு புலத்தை நிரப்ப, அதன் எண், ஓர் இடைவெளி, பிறகு உரை என்று எழுதுங்கள்.
terminal-no-choice = இங்கே அப்படி ஒரு தேர்வு இல்லை.
terminal-line-too-long = அந்த வரி மிக நீளம்: வரம்பு 1 MiB.
terminal-restore = காப்புப் பிரதியிலிருந்து மீட்டெடுக்க இதை இயக்குங்கள்: baghchal import FILE
