# Model-translated from en/terminal.ftl.

terminal-choose = เลือก
terminal-change = เปลี่ยน
terminal-press = ตกลง
terminal-point = จุด
terminal-type-move = พิมพ์ตาเดิน
terminal-play-move = เดิน
terminal-buttons = ปุ่ม
terminal-scroll = เลื่อน
terminal-type-text = พิมพ์หรือวาง
terminal-cancel = ยกเลิก
terminal-quit = ออก
terminal-move = ตาเดิน
terminal-shared = ส่งไปยังคลิปบอร์ดแล้ว หากเทอร์มินัลนี้อนุญาต หรือจะลากเลือกข้อความจากตรงนี้ก็ได้
terminal-too-small = ขยายหน้าต่างเพื่อดูกระดาน
terminal-quit-unsaved = ยังไม่ได้บันทึก ถ้าออกอีกครั้งการเปลี่ยนแปลงล่าสุดจะหายไป
terminal-lost = การเปลี่ยนแปลงล่าสุดหายไปเพราะบันทึกไม่ได้
terminal-saved = บันทึกแล้ว

terminal-line-help = พิมพ์ตาเดิน เช่น c3 หรือ a1b2 หรือตัวเลือกใน [วงเล็บ] คำสั่งอื่น: back (ย้อนกลับ), help (วิธีใช้), quit (ออก)
terminal-line-field = หากต้องการกรอกช่อง ให้พิมพ์หมายเลขช่อง เว้นวรรค แล้วตามด้วยข้อความ
terminal-no-choice = ไม่มีตัวเลือกนี้
terminal-line-too-long = บรรทัดนี้ยาวเกินไป: จำกัดที่ 1 MiB
terminal-restore = หากต้องการกู้คืนจากข้อมูลสำรอง ให้เรียก: baghchal import FILE
