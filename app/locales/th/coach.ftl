### Model-translated from en/coach.ftl, which explains the variables.

## What a move does

prey-named =
    { $named ->
        [no] { prey-one }ในวงกลม
       *[yes] { prey-one }ที่ { $points }
    }
tigers-named =
    { $named ->
        [no] { tiger-side }ในวงกลม
       *[yes] { tiger-side }ที่ { $points }
    }
does-win = ชนะเกมทันที
does-draw = ทำให้เกมเสมอ
does-capture = กิน{ prey-named }
does-force-capture = ขู่กิน{ prey-named } และจะได้กินแน่นอน
does-threaten = ขู่กิน{ prey-named }
does-free = เปิดทางให้{ tigers-named }
does-escape = พา{ tigers-named } หนีก่อนถูกล้อม
does-save = ช่วย{ prey-named } ให้รอด
does-shut-in = ล้อม{ tigers-named }
does-offer = ยอมสละ{ prey-named }
does-shelter = ให้{ prey-one }อยู่ในจุดที่กระโดดข้ามไม่ได้
does-cramp = ทำให้{ tiger-side }มีตาเดินน้อยลง
does-leave-no-capture = ไม่เหลือตัวให้กิน
does-take-crossing = ยึดจุดที่แปดเส้นมาบรรจบกัน
does-gain-room = ทำให้{ tiger-side }มีตาเดินมากขึ้น
does-both = { $first } และ{ $second }
outcome-wins = ชนะ
outcome-draws = เสมอ
outcome-loses = แพ้

## Sentences about moves and positions

idea = { $mv } { $does }
reply = ตาโต้ { $mv } { $does }
reply-quiet = ตาโต้คือ { $mv }
better = ตาที่ดีกว่าคือ { $mv } ซึ่ง{ $does }
this-move = ตานี้
idea-shown = ตานี้{ $does }
reply-shown = ลูกศรสีแดงคือตาโต้ ซึ่ง{ $does }
reply-shown-quiet = ลูกศรสีแดงคือตาโต้
reply-shown-capture = { tiger-side }กระโดดกิน{ prey-named }ได้
reply-shown-wins = แล้วตาตามลูกศรสีแดงจะจบเกม
better-shown = ตาตามลูกศรสีน้ำเงินดีกว่า
better-plain = ตาที่ดีกว่าคือ { $mv }
resist = { $mv } จะต้านได้นานกว่า
resist-shown = ตาตามลูกศรสีน้ำเงินจะต้านได้นานกว่า
already-lost = เกมนี้แพ้อยู่ก่อนแล้ว
now-loses = ตอนนี้ฝ่าย{ side }ชนะได้
now-draws = ชัยชนะหลุดมือไป
cost-piece = หลังจากนั้นจะเสีย{ prey-one }หนึ่งตัวแน่นอน
cost-capture = กิน{ prey-named }ได้
cost-win-now = มีตาที่ชนะได้ทันที
cost-quick-win = มีทางชนะที่เร็วกว่ามาก
cost-resistance = ตานี้ทำให้แพ้เร็วขึ้นมาก
praise-only-move = ตาอื่นทุกตาแย่กว่านี้
praise-sacrifice = ตานี้สละ{ prey-named } และคุ้มค่า
outlook-draw = ถ้าเล่นดีที่สุดจะเสมอ
outlook-win = ฝ่าย{ side }ชนะแน่นอน ถ้าเล่นดีที่สุด
outlook-win-in = ฝ่าย{ side }ชนะได้ภายใน { $count } ตา
outlook-goal-met = ถ้าเล่นดีที่สุดจะถึงเป้าหมาย
outlook-goal-open = เป้าหมายยังไม่แน่นอน
outlook-goal-missed = ยังชนะได้ แต่คงไม่ถึงเป้าหมาย
outlook-goal-prevented = คู่แข่งที่ไม่พลาดเลยขวางเป้าหมายได้
tally = ในมือ { $hand } ตัว · กินแล้ว { $captured } จาก { $target }
to-move = ตาของ{ side }
checking = กำลังตรวจตานี้…

## Hints and the guard

hint = คำใบ้
hint-show-move = ดูตาเดิน
hint-thinking = กำลังหาตาเดินที่ดี…
hint-piece = ลองดู{ piece-named }
piece-named =
    { $side ->
        [tigers] { tigers-named }
       *[prey] { prey-named }
    }
hint-row = ลองดูแถวที่ { $row }
hint-row-shown = ลองดูจุดที่มีเครื่องหมาย
hint-step = เดิน { $mv }
hint-place = วางที่ { $mv }
hint-shown = เล่นตามลูกศร
hint-only = ตาอื่นใช้ไม่ได้
guard = ตัวช่วยเตือนสำหรับมือใหม่
guard-detail = แสดงหมากที่อยู่ในอันตราย และเตือนตาที่ไม่ดีไม่เกินสี่ครั้งต่อเกม
names-points = ให้โค้ชบอกชื่อจุด
names-points-detail = “หมากที่ b1” พร้อมลูกศรและวงกลม
guard-danger = อยู่ในอันตราย: { $points }
guard-question = แน่ใจไหมว่าจะเล่น { $mv }
guard-look = ระวัง!
guard-trap = แล้วคุณอาจถูกล้อม
guard-last-capture = แล้วเกมจะจบ
guard-play-anyway = เล่นเลย
guard-think-again = คิดใหม่

## Review

review = ทบทวน
reviewing = กำลังทบทวนเกม…
review-done = ทบทวนเสร็จแล้ว
review-counts = ตาพลาด: { prey-one } { $first } ครั้ง { tiger-side } { $second } ครั้ง
review-slips = ตาเผลอ: { prey-one } { $first } ครั้ง { tiger-side } { $second } ครั้ง
review-lost-from-start = ถ้าอีกฝ่ายเล่นดีที่สุด ฝ่าย{ side }แพ้ตั้งแต่ต้น
review-flawless = ไม่พบตาที่เปลี่ยนผลของเกม
review-no-decider = ไม่มีตาใดตาเดียวที่ตัดสินผล
review-unjudged = ตาที่ { $number }: { $mv } ยังไม่ได้ตรวจ
review-fine = ตาที่ { $number }: { $mv } ใช้ได้
review-slip = ตาที่ { $number }: { $mv } เป็นตาเผลอ
review-only-move = ตาที่ { $number }: { $mv } คือตาเดียวที่ใช้ได้!
review-sacrifice = ตาที่ { $number }: { $mv } เป็นการสละที่ดี!
review-lost = ตาที่ { $number }: { $mv } กู้เกมไม่ได้แล้ว
review-variation = ทางแยก
review-mistake = ตาที่ { $number }: { $mv } เป็นตาพลาด
review-decider = ตาที่ { $number }: { $mv } ตัดสินเกม
review-next-mistake = ตาพลาด
review-to-decider = ตาตัดสิน
review-better = ตาที่ดีกว่า
line-refutation = ทำไม { $mv } จึงพลาด
line-better = ตาที่ดีกว่า
line-working = กำลังคิดว่าจะเกิดอะไรต่อ…
line-next = ตาที่ { $number } จาก { $count }: ฝ่าย{ side }
line-end = ผลลงเอยเช่นนี้
line-pause = หยุดพัก
line-play = เล่นต่อ
blockade = ทำไมจึงถูกล้อม
blockade-tiger =
    { $count ->
        [1] เสือเดินไม่ได้
       *[other] เสือตัวที่ { $number } จาก { $count } เดินไม่ได้
    }
blockade-why = จุดที่ติดกับ{ tigers-named } ไม่ว่างเลย และกระโดดไปก็ไม่มีที่ลง
retry = ลองใหม่
retry-task = หาตาที่ดีกว่า { $mv }: { $task }
retry-right = ใช่แล้ว { $mv } ใช้ได้!
retry-wrong = ยังไม่ใช่ { $mv } เป็นตาพลาด
retry-slip = ยังไม่ใช่ { $mv } เป็นตาเผลอ
retry-task-shown = หาตาที่ดีกว่าลูกศรสีแดง
retry-again = ลองตาอื่น

## Study

study = วิเคราะห์
study-status = { $turn }
study-thinking = กำลังประเมินแต่ละตา…
study-best = ตาที่ดีที่สุดคือ { $mv }
study-move-proved = { $mv }: พิสูจน์แล้วว่า{ $outcome }
study-traps = กับดัก: { $moves } ดูปลอดภัย แต่แย่กว่า
study-more-moves = แสดง { $shown } ตาที่ดีที่สุดจาก { $count } ตา
study-tried = เคยลองแล้ว
variations = ทางแยก
variations-forget = ลบทางแยกนี้
variations-forget-question = ลบทางแยกนี้ไหม
variations-main = ทางหลัก
variations-full = ไม่ได้เก็บตานี้: เกมหนึ่งมีทางแยกได้ไม่เกิน { $count } ทาง
study-edit = แก้ไข
set-up = ตั้งรูปหมาก
set-up-detail = ดูผลของแต่ละตา แล้วเล่นต่อ
editor-task = แตะจุดเพื่อเพิ่ม{ piece }
editor-advice = แตะหมากเพื่อเอาออก
editor-added = วาง{ piece }ที่ { $point }
editor-removed = เอา{ piece }ออกจาก { $point }
editor-captured = กินแล้ว: { $count }
editor-game = เกม
editor-start = เริ่มใหม่
editor-clear = ล้าง
editor-undone = ย้อนการแก้ไขล่าสุดแล้ว
editor-discard-question = ออกและทิ้งรูปหมากนี้ไหม
editor-discard = ออก
impossible-tigers = เกมนี้มี{ tiger-side } { $count } ตัว แต่บนกระดานมี { $found } ตัว
impossible-prey = เกมนี้มี{ prey-count } แต่ที่นี่มีบนกระดาน { $board } ในมือ { $hand } และถูกกิน { $captured }
impossible-captures = ถูกกิน { $captured } ตัวไม่ได้ เพราะเกมจบที่ { $target } ตัว

## Pasting

paste = วางเกมจากข้อความ
paste-detail = ดูและทบทวนเกมที่แชร์มาเป็นข้อความ
paste-field = เกมหรือรูปหมาก
paste-advice = วางเกมที่แชร์มา รายการตาเดิน เช่น “1. c1 a1b2 2. d1” หรือรูปหมาก เช่น “TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0”
paste-open = เปิด
paste-result = ผล
paste-winner = ฝ่าย{ side }ชนะ
unread-empty = ข้อความนี้ไม่มีเกม
unread-too-long = ข้อความยาวเกินไป: ได้ไม่เกิน 1 MiB
unread-too-many-moves = เกมหนึ่งมีได้ไม่เกิน { $count } ตา
unread-unclosed-tag = แท็ก { $tag } ยังไม่ปิด ให้เขียนเป็น [{ $tag } "…"]
unread-stray-tag = แท็ก { $tag } ซ้ำหรืออยู่หลังตาเดิน ให้วางครั้งละหนึ่งเกม
unread-rules = อ่านกติกาตรง { $text } ไม่ได้
unread-two-rule-sets = ข้อความนี้ระบุทั้ง { $first } และ { $second } ให้เหลือไว้เฉพาะกติกาที่ใช้เล่น
unread-two-positions = ข้อความนี้มีรูปหมากที่สอง ให้ใส่เฉพาะรูปหมากเริ่มต้นไว้เหนือตาเดิน
link-truncated = ลิงก์นี้ไม่ครบ คัดลอกข้อความทั้งหมดแล้วลองอีกครั้ง
link-altered = ลิงก์นี้ถูกเปลี่ยนระหว่างทาง ขอให้ส่งมาใหม่
link-newer = ลิงก์นี้ต้องใช้แอปรุ่นใหม่กว่า อัปเดตแอปแล้วเปิดอีกครั้ง
link-several = มีลิงก์มากกว่าหนึ่งลิงก์ ใช้ลิงก์ล่าสุดเท่านั้น
unread-foreign = ดูเหมือนเป็นรูปแบบของโปรแกรมอื่น แอปนี้อ่านตาเดินแบบ “1. c3 a1b1” รูปแบบ OBX และรูปแบบของแพ็กเกจ Python ชื่อ baghchal
unread-bracket = วงเล็บไม่ครบคู่ ให้เขียนทางเดินอื่นแบบ “1. c3 (1. c1 a1b2) a1b1”
unread-in-variation = ในทางเดินอื่น: { $why }
unread-variations = เกมหนึ่งมีทางเดินอื่นได้ไม่เกิน { $count } ทาง และซ้อนกันได้ไม่เกิน { $depth } ชั้น
unread-ambiguous = จุดสุดท้ายอาจเป็นการกระโดดต่อหรือเป็นตาของอีกฝ่าย ให้เขียนแต่ละตาโดยไม่เว้นวรรค
unread-result = ผล “{ $text }” ไม่ใช่ 1-0, 0-1, 1/2-1/2 หรือ *
unread-move = ตาที่ { $number } ของฝ่าย{ side } “{ $text }”: { $why }
unread-after-result = ตานี้อยู่หลังผลของเกม ให้วางครั้งละหนึ่งเกม
unread-rows = รูปหมากต้องมี { $count } แถว แต่มี { $found } แถว
unread-row = แถวที่ { $row } ต้องมี { $count } จุด แต่มี { $found } จุด
unread-piece = { $text } ไม่ใช่หมาก ให้เขียน T, G หรือ X
unread-field = { $text } ไม่ใช่ส่วนของรูปหมาก หรือซ้ำกัน
unread-position = รูปหมากประกอบด้วยแถว ฝ่ายที่จะเดิน และจำนวนหมาก เช่น “{ $example }”
