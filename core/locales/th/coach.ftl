### Model-translated from en/coach.ftl, which explains the variables.

## What a move does

prey-named = { prey-one }ที่ { $points }
tigers-named = { tiger-side }ที่ { $points }
does-win = ชนะเกมทันที
does-draw = ทำให้เสมอด้วยรูปหมากซ้ำ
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
fate-wins = ชนะ
fate-draws = เสมอ
fate-loses = แพ้
fate-likely = น่าจะ{ $fate }

## Sentences about moves and positions

idea = { $mv } { $does }
reply = ตาโต้ { $mv } { $does }
reply-quiet = ตาโต้คือ { $mv }
better = ตาที่ดีกว่าคือ { $mv } ซึ่ง{ $does }
outlook-likely-draw = ถ้าเล่นดีที่สุดน่าจะเสมอ
outlook-proved-draw = พิสูจน์แล้ว: ถ้าเล่นดีที่สุดจะเสมอ
outlook-likely-win = ฝ่าย{ side }น่าจะบังคับชนะได้
outlook-proved-win = พิสูจน์แล้ว: ฝ่าย{ side }บังคับชนะได้
outlook-proved-win-in = พิสูจน์แล้ว: ฝ่าย{ side }ชนะได้ภายใน { $count } ตา
tally = ในมือ { $hand } ตัว · กินแล้ว { $captured } จาก { $target }
to-move = ตาของ{ side }
checking = กำลังตรวจตานี้…

## Hints and the guard

hint = คำใบ้
hint-show-move = ดูตาเดิน
hint-thinking = กำลังหาตาเดินที่ดี…
hint-piece = ลองดู{ piece }ที่ { $point }
hint-row = ลองดูแถวที่ { $row }
hint-move = เล่น { $mv }: ตานี้{ $does }
hint-quiet-move = เล่น { $mv }
hint-others = ตาอื่นทุกตา{ $fate }
hint-only-win = ไม่มีตาอื่นที่ชนะ
guard = ตัวช่วยเตือนสำหรับมือใหม่
guard-detail = แสดงหมากที่อยู่ในอันตราย และถามก่อนเดินตาที่ทำให้แพ้
guard-danger = อยู่ในอันตราย: { $points }
guard-question = แน่ใจไหมว่าจะเล่น { $mv }
guard-play-anyway = เล่นเลย
guard-think-again = คิดใหม่

## Review

review = ทบทวน
reviewing = กำลังทบทวนเกม…
review-done = ทบทวนเสร็จแล้ว
review-counts = ตาพลาด: { prey-one } { $first } ครั้ง { tiger-side } { $second } ครั้ง
review-flawless = ไม่พบตาที่เปลี่ยนผลของเกม
review-no-decider = ไม่มีตาใดตาเดียวที่ตัดสินผล
review-unjudged = ตาที่ { $number }: { $mv } ยังไม่ได้ตรวจ
review-fine = ตาที่ { $number }: { $mv } ใช้ได้
review-mistake = ตาที่ { $number }: { $mv } เป็นตาพลาด
review-decider = ตาที่ { $number }: { $mv } ตัดสินเกม
review-next-mistake = ตาพลาด
review-to-decider = ตาตัดสิน
review-better = ตาที่ดีกว่า
line-refutation = ทำไม { $mv } จึงพลาด
line-better = ตาที่ดีกว่า: { $mv }
line-before = ก่อน { $mv }
line-intro = ต่อไปคือ { $mv } จากนั้นโค้ชจะเล่นให้ดูทั้งสองฝ่าย
line-end = สรุปตา { $mv }: { $outlook }
retry = ลองใหม่
retry-task = หาตาที่ดีกว่า { $mv }: { $task }
retry-right = ใช่แล้ว { $mv } ใช้ได้!
retry-wrong = ยังไม่ใช่ { $mv } เป็นตาพลาด
retry-again = ลองตาอื่น

## Study

study = วิเคราะห์
study-status = { $turn }
study-thinking = กำลังประเมินแต่ละตา…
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
unread-rules = อ่านแท็ก Rules ตรง { $text } ไม่ได้
unread-result = ผล “{ $text }” ไม่ใช่ 1-0, 0-1, 1/2-1/2 หรือ *
unread-move = ตาที่ { $number } ของฝ่าย{ side } “{ $text }”: { $why }
unread-after-result = ตานี้อยู่หลังผลของเกม ให้วางครั้งละหนึ่งเกม
unread-rows = รูปหมากต้องมี { $count } แถว แต่มี { $found } แถว
unread-row = แถวที่ { $row } ต้องมี { $count } จุด แต่มี { $found } จุด
unread-piece = { $text } ไม่ใช่หมาก ให้เขียน T, G หรือ X
unread-field = { $text } ไม่ใช่ส่วนของรูปหมาก หรือซ้ำกัน
unread-position = รูปหมากประกอบด้วยแถว ฝ่ายที่จะเดิน และจำนวนหมาก เช่น “{ $example }”
