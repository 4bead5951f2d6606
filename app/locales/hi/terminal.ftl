# Model-translated from en/terminal.ftl.

terminal-choose = चुनें
terminal-change = बदलें
terminal-press = दबाएँ
terminal-point = बिंदु
terminal-type-move = चाल लिखें
terminal-play-move = चलें
terminal-buttons = बटन
terminal-scroll = ऊपर-नीचे
terminal-type-text = लिखें या पेस्ट करें
terminal-cancel = रहने दें
terminal-quit = बंद करें
terminal-move = चाल
terminal-shared = यह टर्मिनल करने दे, तो क्लिपबोर्ड पर कॉपी हो गया है। इसे यहाँ से चुन भी सकते हैं।
terminal-too-small = बोर्ड देखने के लिए विंडो बड़ी करें।
terminal-quit-unsaved = अभी सेव नहीं हुआ। फिर बंद करेंगे तो नए बदलाव खो जाएँगे।
terminal-lost = नए बदलाव सेव नहीं हो सके, इसलिए खो गए
terminal-saved = सेव हो गया।

terminal-line-help = c3 या a1b2 जैसी चाल, या [कोष्ठक] वाला कोई विकल्प लिखें। दूसरे शब्द: back, help, quit।
terminal-line-field = कोई खाना भरने के लिए उसका नंबर, एक खाली जगह और फिर अपनी बात लिखें।
terminal-no-choice = यहाँ ऐसा कोई विकल्प नहीं है।
terminal-line-too-long = यह पंक्ति बहुत लंबी है: सीमा 1 MiB है।
terminal-restore = बैकअप से वापस लाने के लिए चलाएँ: baghchal import FILE
