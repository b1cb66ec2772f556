# Russian, translated by a language model. No native speaker has checked it.

# The book
Contents: Содержание
Index: Указатель
Chapter {1}: Глава {1}
Version {1}: Версия {1}
'{1}, page {2}': '{1}, с. {2}'
also in {1}: 'также: {1}'
Example: Пример
'Across: {1}': 'Столбцы: {1}'
'Down: {1}': 'Строки: {1}'
Added for this edition; not from the game’s own text.: Добавлено в этом издании.
Search: Поиск
Close: Закрыть
'Found: {1}': 'Найдено: {1}'
Characters: Персонажи
Rules: Правила
Tables: Таблицы
Worked examples: Примеры
Running the game: Ведение игры
Quick reference: Памятка
What is new: Что нового
What we change: Что мы меняем
Rulings: Разъяснения
Credits: Авторы

# The sheet
Character name: Имя персонажа
Dismiss: Закрыть
Mode: Режим
Play: Игра
Edit: Правка
Pages: Страницы
Add: Добавить
More: Ещё
Map: Карта
Find: Найти
Apply: Применить
'Yes': Да
'No': Нет
None: Ничего
Main: Основное
Lists: Списки
Notes: Заметки
Settings: Настройки
Pools: Запасы
Stats: Характеристики
Ratings: Ранги
Derived stats: Производные
Details: Подробности
Status: Состояние
Actions: Действия
Show in chat: Показать в чате
Show details: Показать подробности
Show or hide details: Показать или скрыть подробности
Drag to the macro bar: Перетащите на панель макросов
Pick a target first: Сначала выберите цель
Type a name, or part of one, then leave the box: Введите название или его часть и выйдите из поля
'{1}: find by name': '{1}: поиск по названию'
'{1} maximum': '{1}: максимум'
'{1}: macro': '{1}: макрос'
'{1}: at a target': '{1}: по цели'
'{1} at a target': '{1} по цели'
This sheet is for: Этот лист для
one character: одного персонажа
'several tokens: only report what hits them': 'нескольких фишек: только сообщать о попаданиях'
'several tokens: the Mod keeps each one': 'нескольких фишек: каждую ведёт Mod'
Export or import this character: Экспорт и импорт персонажа
The character as text: Персонаж в виде текста
Export writes the character here. To import one, paste it here.: Экспорт запишет персонажа сюда. Для импорта вставьте его сюда.
Export: Экспорт
Import: Импорт
Replaces this character with the one in the box: Заменяет персонажа тем, что в поле
Previous character: Прежний персонаж
Puts the character that the last import replaced in the box: Помещает в поле персонажа, заменённого последним импортом
Not on offer: Недоступно

# Chat cards and prompts
GM only: Только ведущему
Critical: Критический успех
Success: Успех
Partial success: Частичный успех
Failure: Провал
Target: Цель
Target {1}: Цель {1}
Row {1}: Строка {1}

# play.html
Log: Журнал
Book: Книга
Look up: Справка
Open this file in a web browser, with JavaScript on.: Откройте этот файл в браузере с включённым JavaScript.
Tap anything on the sheet to find it in the book.: Коснитесь чего-нибудь на листе, чтобы найти это в книге.
New character: Новый персонаж
No name: Без имени
Duplicate: Копия
Delete: Удалить
Deleted: Удалённые
Deleted {1}.: 'Удалено: {1}.'
Undo: Отменить
Restore: Вернуть
Erase: Стереть
Erase {1}?: 'Стереть: {1}?'
This cannot be undone.: Это нельзя отменить.
That character has been deleted.: Этот персонаж удалён.
Clear turn order: Сбросить порядок ходов
choose who: выберите, кому
Choose: Выберите
Cancel: Отмена
OK: ОК
+Add: +Добавить
Modify: Изменить
Done: Готово
I roll real dice, and type in their faces: Я бросаю настоящие кости и ввожу значения
Die {1}: Кость {1}
Type a number from 1 to {1}.: Введите число от 1 до {1}.
Leave a box empty to have that die rolled for you.: Оставьте поле пустым, и эту кость бросят за вас.
Back up all: Сохранить всех
Characters are kept in this browser alone. Back them up now and then.: Персонажи хранятся только в этом браузере. Иногда делайте резервную копию.
Paste a character or a backup here.: Вставьте сюда персонажа или резервную копию.
Open a file: Открыть файл
Save as a file: Сохранить в файл
Copy: Копировать
Copied: Скопировано
A file may hold {1} MB.: Файл может быть не больше {1} МБ.
That file could not be read.: Не удалось прочитать файл.
That backup is from a newer page.: Эта копия сделана более новой страницей.
'Restored: {1}. Here already: {2}.': 'Восстановлено: {1}. Уже были: {2}.'
This browser does not let the page save. Back up your characters before you close it.: Браузер не даёт странице сохранять данные. Сделайте копию персонажей, прежде чем закрыть её.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: Хранилище браузера заполнено, изменения не сохраняются. Сделайте копию персонажей сейчас.
A saved character could not be read. It has been left as it is.: Не удалось прочитать сохранённого персонажа. Он оставлен как есть.
Print: Печать
This character: Этот персонаж
A blank sheet: Пустой лист
Cards: Карточки
Stat blocks: Блоки статистики
This character has no rows to print.: У персонажа нет строк для печати.
Other formulas: Прочие формулы

# Notices
There is nothing to undo.: Нечего отменять.
'Took back: {1}.': 'Отменено: {1}.'
'Changed since, and left alone: {1}.': 'Изменено позже и не тронуто: {1}.'
That row is gone.: Этой строки больше нет.
That has been done already.: Это уже сделано.
Nothing changed: Без изменений
That button is for another character.: Эта кнопка для другого персонажа.
The answer came too late, so nothing was changed. Press it again.: Ответ опоздал, ничего не изменилось. Нажмите ещё раз.
'{1} is not for this kind of character.': '{1}: не для такого персонажа.'
'{1} must be at least {2}.': '{1}: не меньше {2}.'
'{1} must be at most {2}.': '{1}: не больше {2}.'
'{1}: there is nothing to choose from.': '{1}: выбирать не из чего.'
'{1}: that is not on offer now.': '{1}: сейчас это недоступно.'
'{1} was above its maximum, and is now {2}.': '{1}: было выше максимума, теперь {2}.'
Not a number: Не число
Not dice: Не кости
Not faces: Не грани
Not understood: Не распознано
No longer offered: Больше недоступно
Counts as {1}: Считается как {1}
At least {1}: Не меньше {1}
At most {1}: Не больше {1}
No match: Не найдено
'{1} match: type more': 'Совпадений: {1}, уточните'
Exported. Copy all of the box.: Экспортировано. Скопируйте всё из поля.
Imported {1}.: 'Импортировано: {1}.'
the character: персонаж
Nothing was imported. {1}: Ничего не импортировано. {1}
Paste an exported character into the box first.: Сначала вставьте в поле экспортированного персонажа.
That text is damaged.: Текст повреждён.
That character is from another game, {1}.: 'Этот персонаж из другой игры: {1}.'
