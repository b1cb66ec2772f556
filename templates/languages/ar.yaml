# Arabic, translated by a language model. No native speaker has checked it.

# The book
Contents: المحتويات
Index: الفهرس
Chapter {1}: الفصل {1}
Version {1}: الإصدار {1}
'{1}, page {2}': '{1}، صفحة {2}'
also in {1}: أيضًا في {1}
Example: مثال
'Across: {1}': 'الأعمدة: {1}'
'Down: {1}': 'الصفوف: {1}'
Added for this edition; not from the game’s own text.: أضيف في هذه الطبعة، وليس من نص اللعبة.
Search: بحث
Close: إغلاق
'Found: {1}': 'النتائج: {1}'
Characters: الشخصيات
Rules: القواعد
Tables: الجداول
Worked examples: أمثلة محلولة
Running the game: إدارة اللعبة
Quick reference: مرجع سريع
What is new: ما الجديد
What we change: ما نغيّره
Rulings: الأحكام
Credits: شكر وتقدير

# The sheet
Character name: اسم الشخصية
Dismiss: إغلاق
Mode: الوضع
Play: لعب
Edit: تحرير
Pages: الصفحات
Add: إضافة
More: المزيد
Map: الخريطة
Find: بحث
Apply: تطبيق
'Yes': نعم
'No': لا
None: لا شيء
Main: الرئيسية
Lists: القوائم
Notes: ملاحظات
Settings: الإعدادات
Pools: الموارد
Stats: الخصائص
Ratings: الرتب
Derived stats: الخصائص المشتقة
Details: التفاصيل
Status: الحالة
Actions: الأفعال
Show in chat: عرض في الدردشة
Show details: عرض التفاصيل
Show or hide details: عرض التفاصيل أو إخفاؤها
Drag to the macro bar: اسحب إلى شريط الماكرو
Pick a target first: اختر هدفًا أولًا
Type a name, or part of one, then leave the box: اكتب اسمًا أو جزءًا منه ثم غادر الحقل
'{1}: find by name': '{1}: بحث بالاسم'
'{1} maximum': '{1}: الحد الأقصى'
'{1}: macro': '{1}: ماكرو'
'{1}: at a target': '{1}: على هدف'
'{1} at a target': '{1} على هدف'
This sheet is for: هذه الورقة مخصصة لـ
one character: شخصية واحدة
'several tokens: only report what hits them': 'عدة رموز: الإبلاغ عما يصيبها فقط'
'several tokens: the Mod keeps each one': 'عدة رموز: يتابع Mod كلًا منها'
Export or import this character: تصدير الشخصية أو استيرادها
The character as text: الشخصية نصًا
Export writes the character here. To import one, paste it here.: يكتب التصدير الشخصية هنا. للاستيراد الصقها هنا.
Export: تصدير
Import: استيراد
Replaces this character with the one in the box: يستبدل بهذه الشخصية التي في الحقل
Previous character: الشخصية السابقة
Puts the character that the last import replaced in the box: يضع في الحقل الشخصية التي استبدلها آخر استيراد
Not on offer: غير متاح

# Chat cards and prompts
GM only: لمدير اللعبة فقط
Critical: نجاح حاسم
Success: نجاح
Partial success: نجاح جزئي
Failure: فشل
Target: الهدف
Target {1}: الهدف {1}
Row {1}: الصف {1}

# play.html
Log: السجل
Book: الكتاب
Look up: ابحث
Open this file in a web browser, with JavaScript on.: افتح هذا الملف في متصفح مع تفعيل JavaScript.
Tap anything on the sheet to find it in the book.: المس أي شيء في الورقة لتجده في الكتاب.
New character: شخصية جديدة
No name: بلا اسم
Duplicate: تكرار
Delete: حذف
Deleted: المحذوفات
Deleted {1}.: تم حذف {1}.
Undo: تراجع
Restore: استعادة
Erase: محو
Erase {1}?: هل تريد محو {1}؟
This cannot be undone.: لا يمكن التراجع عن هذا.
That character has been deleted.: حُذفت هذه الشخصية.
Clear turn order: مسح ترتيب الأدوار
choose who: اختر مَن
Choose: اختر
Cancel: إلغاء
OK: موافق
+Add: +إضافة
Modify: تعديل
Done: تم
I roll real dice, and type in their faces: أرمي نردًا حقيقيًا وأكتب نتيجته
Die {1}: النرد {1}
Type a number from 1 to {1}.: اكتب رقمًا من 1 إلى {1}.
Leave a box empty to have that die rolled for you.: اترك الخانة فارغة ليُرمى ذلك النرد عنك.
Back up all: نسخ احتياطي للكل
Characters are kept in this browser alone. Back them up now and then.: تُحفظ الشخصيات في هذا المتصفح فقط. انسخها احتياطيًا من حين لآخر.
Paste a character or a backup here.: الصق هنا شخصية أو نسخة احتياطية.
Open a file: فتح ملف
Save as a file: حفظ في ملف
Copy: نسخ
Copied: تم النسخ
A file may hold {1} MB.: الحد الأقصى للملف {1} ميغابايت.
That file could not be read.: تعذرت قراءة الملف.
That backup is from a newer page.: هذه النسخة من صفحة أحدث.
'Restored: {1}. Here already: {2}.': 'المستعاد: {1}. الموجود سابقًا: {2}.'
This browser does not let the page save. Back up your characters before you close it.: لا يسمح هذا المتصفح بالحفظ. انسخ شخصياتك احتياطيًا قبل إغلاق الصفحة.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: مساحة التخزين ممتلئة ولا تُحفظ التغييرات. انسخ شخصياتك احتياطيًا الآن.
A saved character could not be read. It has been left as it is.: تعذرت قراءة شخصية محفوظة، وقد تُركت كما هي.
Print: طباعة
This character: هذه الشخصية
A blank sheet: ورقة فارغة
Cards: بطاقات
Stat blocks: بطاقات الإحصاءات
This character has no rows to print.: لا صفوف للطباعة لدى هذه الشخصية.
Other formulas: صيغ أخرى

# Notices
There is nothing to undo.: لا يوجد ما يمكن التراجع عنه.
'Took back: {1}.': 'تم التراجع عن: {1}.'
'Changed since, and left alone: {1}.': 'تغيّر بعد ذلك فتُرك كما هو: {1}.'
That row is gone.: لم يعد هذا الصف موجودًا.
That has been done already.: تم ذلك من قبل.
Nothing changed: لم يتغير شيء
That button is for another character.: هذا الزر لشخصية أخرى.
The answer came too late, so nothing was changed. Press it again.: تأخر الرد فلم يتغير شيء. اضغط مرة أخرى.
'{1} is not for this kind of character.': '{1}: ليس لهذا النوع من الشخصيات.'
'{1} must be at least {2}.': '{1}: على الأقل {2}.'
'{1} must be at most {2}.': '{1}: على الأكثر {2}.'
'{1}: there is nothing to choose from.': '{1}: لا توجد خيارات.'
'{1}: that is not on offer now.': '{1}: غير متاح الآن.'
'{1} was above its maximum, and is now {2}.': '{1}: تجاوز الحد الأقصى وأصبح {2}.'
Not a number: ليس رقمًا
Not dice: ليس نردًا
Not faces: ليست أوجه نرد
Not understood: غير مفهوم
No longer offered: لم يعد متاحًا
Counts as {1}: يُحسب {1}
At least {1}: على الأقل {1}
At most {1}: على الأكثر {1}
No match: لا نتائج
'{1} match: type more': 'النتائج {1}: اكتب المزيد'
Exported. Copy all of the box.: تم التصدير. انسخ كل ما في الحقل.
Imported {1}.: تم استيراد {1}.
the character: الشخصية
Nothing was imported. {1}: لم يُستورد شيء. {1}
Paste an exported character into the box first.: الصق أولًا شخصية مصدّرة في الحقل.
That text is damaged.: النص تالف.
That character is from another game, {1}.: 'هذه الشخصية من لعبة أخرى: {1}.'
