# Model-translated from en/climb.ftl.

first-game = len-choa
welcome = ยินดีต้อนรับ
welcome-detail = เสือต้องจับ{ prey-many }กิน { prey-many }ต้องล้อมเสือให้จนมุม คุณเล่นเป็นฝ่ายไหนก็ได้
welcome-question = คุณเล่น{ $game }เป็นไหม
welcome-teach = ไม่เป็น สอนหน่อย
welcome-teach-detail = บทเรียนสั้น ๆ หนึ่งบท แล้วเล่นเกมแรก
welcome-skip = เล่นเป็น
welcome-first-game = เล่นเกมแรกของคุณ

level-1-name = เสือน้อย
level-1 = มักมองไม่เห็นตากิน และชอบหลงเข้ามุม
level-2-name = ลิง
level-2 = เห็นตากินราวครึ่งหนึ่ง และไม่มีแผน
level-3-name = ควายป่า
level-3 = เห็นตากินเกือบทั้งหมด แต่ไม่มองไกลกว่านั้น
level-4-name = พังพอน
level-4 = ไม่ค่อยพลาดตากิน แต่เสียท่าเมื่อถูกรุกสองทาง
level-5-name = จิ้งจอก
level-5 = มองล่วงหน้าฝ่ายละสองตา
level-6-name = นกฮูก
level-6 = มักเห็นกับดักลึก ๆ และวางกับดักเองได้
level-7-name = ช้าง
level-7 = ตรวจแทบทุกตา ต้องวางแผนลึกจึงจะชนะ
level-8-name = เสือขาว
level-8 = เล่นเต็มกำลัง เสมอได้ก็เก่งมากแล้ว
name-computer = { $name } ระดับ { $level }
try-level = เล่นกับ{ $name }

next-opponent = คู่แข่งถัดไป: { $name }
home-streak = ติดต่อกัน { $count } วัน
climb = เส้นทางไต่ระดับ
climb-detail = เหรียญของคุณ แยกตามเกมและฝ่าย
climb-game = เกม
climb-tally =
    { $beaten ->
        [0] ยังไม่ชนะระดับใด
       *[other] ชนะ { $beaten } จาก { $count } · ไม่ใช้ตัวช่วย { $unaided }
    }
climb-beaten = ชนะแล้ว
climb-unaided = ชนะโดยไม่ใช้คำใบ้และไม่ย้อนตา
