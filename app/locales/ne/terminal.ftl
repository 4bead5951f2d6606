# Model-translated from en/terminal.ftl.

terminal-choose = रोज्नुहोस्
terminal-change = बदल्नुहोस्
terminal-press = छान्नुहोस्
terminal-point = बिन्दु
terminal-type-move = चाल लेख्नुहोस्
terminal-play-move = खेल्नुहोस्
terminal-buttons = बटन
terminal-scroll = सार्नुहोस्
terminal-type-text = लेख्नुहोस् वा टाँस्नुहोस्
terminal-cancel = रद्द
terminal-quit = बन्द
terminal-move = चाल
terminal-shared = टर्मिनलले अनुमति दिएमा यो क्लिपबोर्डमा पुग्छ। यहीँबाट छानेर पनि कपी गर्न सकिन्छ।
terminal-too-small = बोर्ड हेर्न विन्डो ठूलो बनाउनुहोस्।
terminal-quit-unsaved = अझै सेभ भएको छैन। फेरि बन्द गरे पछिल्ला परिवर्तन हराउँछन्।
terminal-lost = सेभ गर्न नसकिएकाले पछिल्ला परिवर्तन हराए
terminal-saved = सेभ भयो।

terminal-line-help = c3 वा a1b2 जस्तो चाल, वा [कोष्ठक] भित्रको विकल्प लेख्नुहोस्। अरू शब्द: back (पछाडि), help (मद्दत), quit (बन्द)।
terminal-line-field = खाली ठाउँ भर्न त्यसको नम्बर, एउटा स्पेस र पाठ लेख्नुहोस्।
terminal-no-choice = यहाँ त्यस्तो विकल्प छैन।
terminal-line-too-long = यो हरफ धेरै लामो भयो: सीमा १ MiB हो।
terminal-restore = ब्याकअपबाट फर्काउन यो चलाउनुहोस्: baghchal import FILE
