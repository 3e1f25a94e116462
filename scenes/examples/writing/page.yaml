# One model-written sentence in ten writing systems: a small fox found a golden key under an old tree.
name: Page
type: MarginContainer
anchors_preset: full_rect
margin: 16
children:
  - name: Rows
    type: VBoxContainer
    cross_alignment: fill
    separation: 10
    children:
      - name: Samples
        type: GridContainer
        columns: 4
        h_separation: 22
        size_flags_vertical: expand_fill
        children:
          - &title {name: LatinTitle, type: Label, text: Vietnamese, font_size: 15, color: "#8FA8D8", vertical_alignment: center}
          - &sample {name: Latin, type: Label, font: "system:NotoSans-Regular.ttf", font_size: 21, autowrap: true,
             size_flags_horizontal: expand_fill, size_flags_vertical: expand_fill, vertical_alignment: center,
             text: Con cáo nhỏ tìm thấy chiếc chìa khóa vàng ở dưới gốc cây cổ thụ.}
          - {<<: *title, name: GreekTitle, text: Greek}
          - {<<: *sample, name: Greek, text: "Η μικρή αλεπού βρήκε ένα χρυσό κλειδί κάτω από το γέρικο δέντρο."}
          - {<<: *title, name: CyrillicTitle, text: Russian}
          - {<<: *sample, name: Cyrillic, text: "Лисёнок нашёл золотой ключ под старым деревом и открыл замо́к."}
          - {<<: *title, name: HebrewTitle, text: Hebrew}
          - {<<: *sample, name: Hebrew, horizontal_alignment: right, text: "השועל הקטן מצא 3 מפתחות זהב מתחת לעץ הזקן (בשלב 12). שָׁלוֹם!"}
          - {<<: *title, name: ArabicTitle, text: Arabic}
          - {<<: *sample, name: Arabic, horizontal_alignment: right, text: "وجد الثعلب الصغير مفتاحًا ذهبيًّا تحت الشجرة القديمة في المرحلة 12."}
          - {<<: *title, name: DevanagariTitle, text: Hindi}
          - {<<: *sample, name: Devanagari, text: "छोटी लोमड़ी को पुराने वृक्ष के नीचे स्वर्ण की चाबी मिली और द्वार खुल गया।"}
          - {<<: *title, name: ThaiTitle, text: Thai}
          - {<<: *sample, name: Thai, text: "สุนัขจิ้งจอกตัวน้อยพบกุญแจสีทองที่ใต้ต้นไม้เก่าแก่ริมแม่น้ำในป่าใหญ่"}
          - {<<: *title, name: HanTitle, text: Chinese}
          - {<<: *sample, name: Han, text: "小狐狸在那棵老树下找到了一把金钥匙，它高兴地说：“门开了！”"}
          - {<<: *title, name: KanaTitle, text: Japanese}
          - {<<: *sample, name: Kana, text: "小さなキツネは、古い木の下で「金のカギ」をちょうど見つけました。"}
          - {<<: *title, name: HangulTitle, text: Korean}
          - {<<: *sample, name: Hangul, text: "작은 여우가 오래된 나무 아래에서 황금 열쇠를 찾아 문을 열었습니다."}
      - {name: Try, type: LineEdit, placeholder_text: Type or paste in any of them, autofocus: true}
