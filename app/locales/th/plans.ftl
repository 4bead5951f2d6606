### Model-translated from en/plans.ftl, which explains the variables.

## Either side

plan-win = ตานี้ชนะเลย!
plan-draw = ตานี้ทำให้เกมจบด้วยการเสมอ
plan-count-down = ตอนนี้ชนะได้ใน { $number } ตา
plan-close-in =
    { $side ->
        [tigers] ย่องเข้าหา{ prey-named }
       *[prey] บีบเข้าหา{ tigers-named }
    }
plan-resist = สถานการณ์ไม่ดี แต่ตานี้ต้านได้นานที่สุด
plan-best = ตอนนี้เล่นตาเรียบ ๆ ดีที่สุด

## The prey

plan-lure = ยอมเสีย{ prey-named } เสือที่กินจะถูกขังได้
plan-sacrifice = ตั้งใจสละ{ prey-one }หนึ่งตัว ถ้าเก็บไว้จะแย่กว่า
plan-let-go = ตอนนี้ช่วย{ prey-one }ไม่ได้ทุกตัว ตานี้เสียน้อยที่สุด
plan-keep-offer = ปล่อย{ prey-named }ไว้เป็นเหยื่อล่อ
plan-block = ตานี้ช่วย{ prey-named }ไว้ เพราะเสือไม่มีที่ลง
plan-flee = เดินหลบ แล้ว{ prey-named }จะรอด
plan-shut-in =
    { $number ->
        [0] ตานี้ขัง{ tigers-named }
       *[other] ตานี้ขัง{ tigers-named } เหลืออีก { $number } ตัว
    }
plan-stop-fork = เสือกำลังจะดักกิน{ prey-one } ตานี้ทำลายแผนของมัน
plan-leave-one-exit = ตานี้ทำให้{ tigers-named }เหลือทางออกทางเดียว
plan-fence-off = สร้างรั้ว เสือเดินไปจุดว่าง { $number } จุดหลังรั้วไม่ได้
plan-cramp = บีบพื้นที่ { tiger-side }จะเหลือ { $number } ตาเดิน
plan-cover = ยืนหนุนหลัง{ prey-named }
plan-corner = เสือกระโดดข้าม{ prey-one }ที่มุมไม่ได้เลย
plan-make-way = เปิดทางให้เพื่อนตามมาข้างหลัง
plan-edge = อยู่ที่ขอบไว้ ตรงนั้น{ prey-one }ถูกข้ามยาก
plan-join = อยู่ติดกับ{ prey-named }ไว้ เพื่อนช่วยคุ้มกันให้กัน
plan-keep-shut = ตานี้ยังขัง{ tigers-named }ไว้
plan-keep-away = ไม่มีเสืออยู่ติดจุดนี้
plan-safe = หลังตานี้{ prey-one }ปลอดภัยทุกตัว

## The tigers

plan-first-capture = กระโดดกิน{ prey-named }เป็นตัวแรก
plan-capture = กิน{ prey-named } แล้วอีก { $number } ตัวจะชนะ
plan-last-but-one = กิน{ prey-named } แล้วอีกตัวเดียวก็ชนะ!
plan-decline = อย่าเพิ่งกิน{ prey-named } ตานี้ดีกว่า
plan-fork = ขู่{ prey-named }พร้อมกัน จะได้กินหนึ่งตัวแน่
plan-force-capture = ไม่ว่าอีกฝ่ายเล่นอะไร คุณจะได้กิน{ prey-one }หนึ่งตัว
plan-free = ตานี้เปิดทางให้{ tigers-named }
plan-escape = พา{ tigers-named }หนีก่อนถูกขัง
plan-hunt = ตานี้เริ่มไล่ล่า อีกสองตาจะได้กิน{ prey-one }
plan-threaten = เตรียมกระโดดกิน{ prey-named }
plan-crossing = จากจุดนั้นเสือไปได้แปดทาง
plan-gain-room = ขยายพื้นที่ คุณจะมี { $number } ตาเดิน
plan-spread = แยกเสือให้ห่างกัน จะได้ไม่ขวางกันเอง
plan-keep-moving = เสือตัวนี้จะไปได้ { $number } ทาง
