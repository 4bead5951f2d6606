### Model-translated from en/learn.ftl.

## The way in

lessons = บทเรียน
lessons-detail = ลองเล่นบนกระดาน ใช้เวลาไม่กี่นาที
puzzles = หมากกล
puzzles-tally =
    { $unaided ->
        [0] แก้ได้ { $solved } จาก { $count }
       *[other] แก้ได้ { $solved } จาก { $count } · ถูกในครั้งแรก { $unaided }
    }
puzzle-daily = หมากกลประจำวัน
puzzle-daily-solved = แก้ได้แล้ว
puzzle-streak = ติดต่อกัน { $count } วัน
grade = ความยาก
grade-any = ทั้งหมด
grade-easy = ง่าย
grade-medium = ปานกลาง
grade-hard = ยาก

## Any task

exercise-pieces = { side-name }: { $points }
exercise-right = ถูกต้อง รออีกฝ่ายเดิน…
exercise-wrong = ยังไม่ใช่ ดูอีกฝ่ายตอบ…
exercise-try-again = ลองอีกครั้ง
exercise-try-again-first = กด “ลองอีกครั้ง” ก่อน
exercise-restart = เริ่มใหม่
exercise-skip = ข้าม
exercise-hint = คำใบ้
goal-trap = ล้อม{ tiger-side }ให้ได้ใน { $count } ตา
goal-capture = กิน{ prey-one }ให้ได้ใน { $count } ตา
goal-stay-safe = หาตาเดียวที่ทำให้{ prey-one }ปลอดภัยทุกตัว
goal-stay-free = อย่าให้{ tiger-side }ถูกล้อม
missed-trap = { tiger-side }ยังหนีได้
missed-capture = ตานี้{ prey-one }ยังหนีได้
missed-stay-safe = ตานี้ทำให้เสีย{ prey-one }หนึ่งตัว
missed-stay-free = ตานี้ทำให้ถูกล้อม
missed-task = ยังไม่ใช่ { $task }

## Lessons

lesson-topic-basics = วิธีเดิน
lesson-topic-prey = กลยุทธ์ของ{ prey-one }
lesson-topic-tigers = กลยุทธ์ของ{ tiger-side }
lesson-title = { $topic } · { $number } จาก { $count }
lesson-steps = { $count } ขั้น
lesson-steps-done = ผ่านแล้ว { $done } จาก { $count } ขั้น
lesson-finished = เรียนจบแล้ว
lesson-step-done = เก่งมาก!
lesson-complete = เก่งมาก! จบบทเรียนนี้แล้ว
lesson-next = บทถัดไป
lesson-play = เล่นสักเกม

lesson-place = วาง{ prey-one }บนจุดว่างจุดใดก็ได้
lesson-place-why = { prey-one } { $hand } ตัวเริ่มอยู่ในมือและได้เล่นก่อน วางได้ตาละตัวบนจุดที่เส้นตัดกัน
lesson-step-tiger = สลับฝ่าย: หยิบ{ tiger-side } แล้วเดินไปจุดที่ติดกัน
lesson-step-tiger-why = { tiger-side }เดินตามเส้นไปยังจุดว่างที่ติดกัน
lesson-step-early = เดินปลาไปจุดที่ติดกัน
lesson-step-early-why = ในตาใดก็ได้ จะเดินปลาตามเส้นแทนการวางตัวใหม่ก็ได้ ปลากระโดดไม่ได้
lesson-jump = ให้{ tiger-side }กระโดดข้าม{ prey-one }
lesson-jump-why = { tiger-side }กินด้วยการกระโดดตามเส้นไปลงจุดว่างข้างหลัง กินครบ { $count } ตัวชนะ
lesson-protect = { prey-one }ที่อยู่ติด{ tiger-side }กำลังจะถูกกิน ช่วยมันไว้
lesson-protect-why = { tiger-side }กระโดดไม่ได้ถ้าไม่มีที่ลง จึงควรปิดจุดข้างหลัง
lesson-step-prey = เดิน{ prey-one }ไปจุดว่างที่ติดกัน
lesson-step-prey-why = เมื่อวางครบ { $hand } ตัวแล้ว { prey-one }จะเดินตามเส้น และกระโดดไม่ได้
lesson-trap = ล้อม{ tiger-side }ด้วย{ prey-one }ตัวเดียว
lesson-trap-why = { prey-one }ชนะเมื่อ{ tiger-side }เดินและกระโดดไม่ได้เลย หาทางออกสุดท้ายแล้วปิดเสีย

lesson-edge = วางแพะที่ขอบกระดาน ให้ห่างจากเสือ
lesson-edge-why = วางที่ขอบก่อน แพะที่ขอบถูกข้ามยาก แต่กลางกระดานถูกข้ามง่าย
lesson-gap = ปิดช่องที่เสือจะกระโดดไปลงได้
lesson-gap-why = ก่อนเล่นทุกตา ให้ดูข้างหลังแพะทุกตัวที่อยู่ติดเสือ จุดนั้นว่างอยู่ไหม
lesson-block = วางแพะในที่ปลอดภัย ติดกับแพะอย่างน้อยสองตัว
lesson-block-why = แพะที่เกาะกลุ่มแน่นจะคุ้มกันให้กัน เกาะกลุ่มเมื่อทำได้ แต่ความปลอดภัยต้องมาก่อน
lesson-patience = คุณเสียแพะไปหนึ่งตัว ใจเย็น ๆ แล้ววางตัวต่อไปให้ปลอดภัย
lesson-patience-why = เสียแพะหนึ่งตัวไม่เป็นไร สองตัวก็มักยังไหว แต่อย่าเพิ่งเสียตัวที่สาม
lesson-net = ล้อม{ tiger-side }ให้ได้ในสองตา
lesson-net-why = นับทางออก เหลือไว้ทางเดียว แล้วเตรียม{ prey-one }ไว้ปิดตามหลัง
lesson-centre = เดินเสือไปจุดที่มีเส้นแปดทาง
lesson-centre-why = จากจุดที่มีเครื่องหมาย เสือไปได้แปดทาง จึงขู่แพะได้มากกว่า
lesson-apart = เดินเสือไปจุดที่ไม่ติดกับเสือตัวอื่น
lesson-apart-why = เสือกระโดดข้ามกันไม่ได้ ถ้าอยู่รวมกันจะขวางทางกันเอง
lesson-fork = ขู่{ prey-one }สองตัวพร้อมกัน แล้วกินหนึ่งตัว
lesson-fork-why = เมื่อสองตัวอยู่ในอันตราย จะช่วยได้แค่ตัวเดียว
lesson-corner = ขู่แพะสองตัวจากมุม แล้วกินหนึ่งตัว
lesson-corner-why = มุมไม่ใช่ที่แย่ จากมุมเสือโจมตีได้ทั้งสองขอบ

lesson-company = มีปลาอยู่ลำพังสองตัว เล่นตาเดียวให้ทั้งคู่มีเพื่อนอยู่ติดกัน
lesson-company-why = อย่าทิ้งปลาไว้ลำพัง ตัวที่อยู่ติดกันจะกันการกระโดดได้ หรือเดินเข้าไปกันได้
lesson-wall = ปิดช่องในกำแพงที่อยู่ใต้เสือ
lesson-wall-why = รุกไปเคียงกัน เมื่อรุกแล้วไม่เปิดช่องให้กระโดด ไม่ต้องรีบ
lesson-tally = เสีย{ prey-one }อีกไม่ได้แล้ว ช่วยตัวที่อยู่ในอันตราย
lesson-tally-why =
    { $prey ->
        [leopard] คอยนับตัวที่เสีย เสือดาวเสียหนึ่งตัวยังชนะได้ แต่ถ้าเสียตัวที่สองจะล้อมเสือโคร่งแทบไม่ได้
       *[other] คอยนับตัวที่เสีย ปลาเสียสองตัวยังชนะได้ แต่ถ้าเสียตัวที่สามจะล้อมเสือแทบไม่ได้
    }
lesson-middle = เดินออกจากขอบกระดาน
lesson-middle-why = อยู่กลางกระดานไว้ให้นานที่สุด เสือมักถูกล้อมที่ขอบ
lesson-look-ahead = เดินให้ปลาต้องเสียหนึ่งตัว แล้วกิน
lesson-look-ahead-why = มองล่วงหน้าสองตา ก่อนเดินให้ถามว่าปลาจะแก้การขู่ได้ครบทุกทางหรือไม่
lesson-dead-end = กิน{ prey-one } แม้จะต้องกระโดดเข้าที่แคบ
lesson-dead-end-why = การกินถูกต้องแทบทุกครั้ง ยิ่ง{ prey-one }เหลือน้อยก็ยิ่งล้อมคุณยาก
lesson-rim = วางเสือดาวที่ขอบ ตรงที่ถูกกระโดดข้ามไม่ได้
lesson-rim-why = เริ่มจากขอบก่อน ที่จุดด้านในสองจุด เสือดาวถูกข้ามง่าย

## Puzzles

puzzle-title = หมากกล { $number } จาก { $count }
puzzle-next = ข้อถัดไป
puzzle-solved = แก้ได้แล้ว!
puzzle-solved-unaided = แก้ได้ในครั้งแรก!
puzzle-solved-before = เคยแก้ได้แล้ว
puzzle-rating = คะแนนหมากกลของคุณ: { $rating }
puzzle-rating-up = คะแนนของคุณขึ้นเป็น { $rating }
puzzle-rating-down = ตอนนี้คะแนนของคุณคือ { $rating }
puzzle-moral = { $name }: { $idea }
puzzle-theme-trap = การล้อม
puzzle-theme-trap-idea = ปิดทางออกไปทีละทางจนไม่เหลือ
puzzle-theme-sacrifice = การสละหมาก
puzzle-theme-sacrifice-idea = ยอมเสีย{ prey-one }หนึ่งตัวเพื่อล่อ{ tiger-side }เข้ากับดัก
puzzle-theme-only-safe-placement = จุดวางเดียวที่ปลอดภัย
puzzle-theme-only-safe-placement-idea = ถ้าเล่นตาอื่นจะเสีย{ prey-one }หนึ่งตัว
puzzle-theme-only-safe-step = ตาเดินเดียวที่ปลอดภัย
puzzle-theme-only-safe-step-idea = ถ้าเล่นตาอื่นจะเสีย{ prey-one }หนึ่งตัว
puzzle-theme-double-attack = การขู่สองทาง
puzzle-theme-double-attack-idea = ขู่{ prey-one }สองตัวพร้อมกัน และไม่มีตาใดช่วยได้ทั้งคู่
puzzle-theme-unanswerable-threat = การขู่ที่แก้ไม่ได้
puzzle-theme-unanswerable-threat-idea = ขู่{ prey-one }เพียงตัวเดียว แต่ไม่มีตาใดทำให้ปลอดภัยได้ทุกตัว
puzzle-theme-hunt = การไล่ล่า
puzzle-theme-hunt-idea = ขู่ครั้งแรกเพื่อบังคับให้แก้ แล้วตามด้วยการขู่สองทาง
puzzle-theme-squeeze = การบีบ
puzzle-theme-squeeze-idea = ไม่มีตัวใดถูกขู่ แต่{ prey-one }ต้องเล่น และเล่นตาใดก็เสียหนึ่งตัว
puzzle-theme-poisoned-prey = { prey-one }อาบยาพิษ
puzzle-theme-poisoned-prey-idea = ถ้ากินตัวที่ล่อไว้จะถูกล้อม
puzzle-theme-escape = การหนี
puzzle-theme-escape-idea = ถ้าเล่นตาอื่นจะถูกล้อม

## The player's own mistakes

mistakes = ตาพลาดของฉัน
mistakes-detail = รูปหมากจากเกมของคุณเอง จนกว่าจะแก้ได้
mistakes-looking = กำลังตรวจ { $count } เกม…
mistakes-none = ไม่มีอะไรต้องแก้ เล่นกับคอมพิวเตอร์ให้จบสักเกม แล้วตาพลาดจะมาอยู่ที่นี่
mistakes-solved = แก้ได้แล้ว: { $count }
mistakes-next = ตาพลาดถัดไป
