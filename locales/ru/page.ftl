language-name = Русский

## The page at /app. It fills in variables, and knows no other Fluent syntax.

page-views = Разделы
page-view-games = Игры
page-view-play = Играть
page-view-understand = Разобраться
page-view-homework = Задать
page-view-mark = Проверить
page-language = Язык
page-for-programmers = Программистам: API
page-working = Идёт расчёт…
page-cancel = Отменить
page-retry = Повторить
page-previous = Назад
page-next = Вперёд
page-problem-cancelled = Отменено.
page-problem-unreachable = Нет связи с сервисом.

## Choosing a game

page-game = Игра
page-drawn = Ничья.
page-games-title = Выберите игру
page-own-game = Своя игра
page-exam-one-pile = ЕГЭ: одна куча
page-exam-two-piles = ЕГЭ: две кучи
page-exam-shrinking = ЕГЭ: убывающая куча
page-field-kind = Ходы
page-kind-range = Брать от … до …
page-kind-list = Брать число из списка
page-kind-description = Описать одной строкой
page-field-min = Брать не меньше
page-field-m = Брать не больше
page-field-takes = Сколько можно взять
page-field-ruleset = Описание
page-field-piles = Кучи
page-field-convention = Кто сделал последний ход
page-convention-normal = выиграл
page-convention-misere = проиграл
page-hint-m = Оставьте пустым, если ограничения нет.
page-hint-list = Числа через запятую.
page-hint-ruleset = Сначала ходы, потом конец игры. -2 убирает два, +1 добавляет один, *2 удваивает. Например: -1, /2; win if total <= 10
page-play-this = Играть
page-starting-piles = Начальные кучи
page-set-piles = Поставить

## Playing

page-piles = Кучи
page-pile = Куча { $pile }
page-opponent = Соперник
page-opponent-easy = Компьютер: слабый
page-opponent-good = Компьютер: сильный
page-opponent-perfect = Компьютер: без ошибок
page-opponent-friend = Друг рядом с вами
page-begins = Кто начинает
page-side-you = Вы
page-side-service = Компьютер
page-side-first = Первый игрок
page-side-second = Второй игрок
page-turn-you = Ваш ход
page-turn-service = Ход компьютера
page-turn-first = Ход первого игрока
page-turn-second = Ход второго игрока
page-won-you = Вы выиграли!
page-won-service = Выиграл компьютер
page-won-first = Выиграл первый игрок
page-won-second = Выиграл второй игрок
page-undo = Отменить ход
page-start-again = Начать заново
page-hint = Подсказка
page-moves = Ходы
page-review = Разбор партии
page-show-review = Разобрать ходы
page-hide-review = Скрыть разбор
page-blunder = Ошибка.
page-move-pile = Из кучи номер
page-move-take = Сколько взять
page-move-to = Кучи после вашего хода
page-move-memory = Что игра запомнит (необязательно)
page-make-move = Сделать ход

## Understanding

page-status-win = Выигрыш.
page-status-loss = Проигрыш.
page-status-draw = Ничья.
page-show-solution = Объяснение
page-show-line = Лучшая игра
page-show-numbers = Числовая прямая
page-show-graph = Граф
page-show-survey = При каких кучах?
page-show-arcs = Любой граф
page-line-step = Ход { $step } из { $count }.
page-line-goes-on = Игра продолжается.
page-losing-sizes = Проигрышные позиции для одной кучи: { $sizes }
page-no-number-line = В этой игре у отдельной кучи нет своего числа, поэтому нет и числовой прямой. Попробуйте раздел:
page-graph-too-large = Этот граф слишком велик для рисунка. Возьмите кучи поменьше.
page-kernels = Ядра
page-some-kernels = Некоторые из ядер
page-no-kernel = Не найдено ни одного.
page-arcs = Дуги
page-hint-arcs = По одной в строке, например a -> b
page-survey-range = Кучи с диапазоном
page-hint-range = Например 7, 1..69 или 7, S
page-survey-outcome = Кто выигрывает
page-outcome-win = Первый игрок
page-outcome-loss = Второй игрок
page-outcome-draw = Никто
page-outcome-any = Неважно
page-survey-length = Ходов в партии
page-hint-length = Обоих игроков, например 3 или 2..4
page-survey-pick = Что найти
page-pick-all = Все
page-pick-least = Наименьшее
page-pick-greatest = Наибольшее
page-pick-two-least = Два наименьших
page-pick-two-greatest = Два наибольших
page-pick-least-and-greatest = Наименьшее и наибольшее
page-pick-count = Их количество
page-pick-sum = Их сумму
page-survey-poor-move = После неудачного первого хода второй игрок сразу выигрывает
page-survey-grid = Кто выигрывает из каждой позиции

## Setting homework

page-homework-title = Задать домашнюю работу
page-homework-lead = Каждый ученик получает свой вариант. Введённое хранится в этом браузере, пока вы его не очистите; на сервере не хранится ничего.
page-class = Класс
page-class-list = Имена
page-hint-class-list = По одному ученику в строке или строки из журнала с номерами и почтой. Можно указать просто число учеников.
page-hint-seed = От него зависят варианты. Не сообщайте его ученикам.
page-question = Задание { $number }
page-add-question = Добавить задание
page-remove = Убрать
page-chosen-game = Выбранная игра ({ $title })
page-field-pile-count = Число куч
page-field-min-size = Куча от
page-field-max-size = Куча до
page-field-status = Позиции
page-field-points = Баллы
page-drawn-mixed = Разные
page-drawn-win = Выигрышные
page-drawn-loss = Проигрышные
page-what-to-ask = Что спросить
page-ask-status = Выигрыш или проигрыш
page-ask-move = Выигрышный ход
page-ask-winning-moves = Все выигрышные ходы
page-ask-nim-sum = Ним-сумма
page-ask-losing-sizes = Проигрышные позиции
page-ask-grundy-values = Числа Гранди
page-ask-kernel = Ядро графа
page-ask-game = Партия целиком
page-ask-formula = Правило для проигрышных позиций
page-ask-starts = При каких кучах?
page-sample = Образец: первый вариант
page-download = Или скачайте
page-file-handouts = Карточки
page-file-key = Ответы
page-file-workbook = Таблица
page-file-moodle = Файл для Moodle
page-hint-files = Чтобы напечатать листы и ответы, откройте их в браузере. Если сервис доступен ученикам, на каждом листе есть QR-код со ссылкой.

## Marking

page-mark-title = Проверить работы
page-mark-lead = Вставьте сообщения учеников или перетащите файл с их ответами. На сервере ничего не хранится.
page-drop = Или перетащите сюда книгу либо выгрузку из формы
page-hint-drop = .xlsx, .ods или .csv
page-columns = Что в каком столбце
page-column-unset = Не выбран
page-choose-answers = Эти столбцы нам незнакомы. Укажите, в каких из них ответы.
page-choose-piles = Теперь выберите столбец с кучами или введите кучи, общие для всех.
page-worksheet = Лист
page-hint-worksheet = Название или номер, если выбран не тот.
page-charset = Кодировка файла .csv
page-charset-unset = Юникод
page-charset-windows-1251 = Windows, кириллица
page-charset-windows-1258 = Windows, вьетнамская
page-charset-windows-1252 = Windows, западная
page-results = Итоги
page-figure-marked = Проверено
page-figure-mean = Средний результат
page-figure-unreadable = Нужен человек
page-figure-errors = Не проверено
page-file-marked = Скачать проверенный файл
page-totals = Результаты учеников
page-pupil = Ученик
page-score = Результат
page-row = Строка { $number }
page-slips = Частые ошибки
page-to-read = Ответы, которые надо прочитать
page-nothing = Таких нет.
page-more-rows = Остальное — в проверенном файле.
page-choose-rules = В таблице не сказано, что это за игра. Выберите правила.
page-rules = Правила
page-rules-unset = Как указано в таблице
page-rules-used = Проверено по этим правилам
page-piles-column = Столбец с кучами
page-piles-for-all = Или кучи, общие для всех
page-question-count = Для скольких вопросов выбрать столбцы
page-open-to-mark = Откройте сохранённое задание. Для таблицы, в которой уже есть позиции, оно не нужно.
page-messages = Сообщения учеников
page-hint-messages = Вставьте всё как есть: коды найдутся сами.
page-against = С чем сверять файл
page-against-homework = С открытым заданием
page-against-sheet = С позициями в самом файле
page-file-slips = Оценки и листки для печати
page-file-register = Оценки в виде книги
page-missing = Не сдали: { $names }
page-unmatched = Не проверены: эти имена не подходят ни одному ученику или подходят нескольким: { $names }

## A homework's own material, and its way out

page-homework-title-field = Название
page-homework-lang-field = Язык заданий
page-homework-seed-field = Кодовое слово
page-named-count = Учеников: { $count }.
page-numbered-count = Вариантов с номерами, без имён: { $count }.
page-earlier-game = Игра, выбранная раньше
page-question-kind = Вид
page-question-kind-drawn = Своя позиция каждому
page-question-kind-exam = ЕГЭ 19–21, своя игра каждому
page-question-kind-own-exam = ЕГЭ 19–21 по вашей игре
page-question-kind-graph = Ядро вашего графа
page-question-kind-text = Вопрос, который проверяете вы
page-field-exam = Игра
page-field-graph = Дуги
page-field-text = Свой текст
page-own-words = Изложить своими словами
page-hint-text = Он заменит описание позиции и правил. Вместо размеров куч напишите { $piles }.
page-hint-only-text = Ответы придут вам, и баллы поставите вы.
page-ask-text = Свободный ответ
page-open-homework = Открыть сохранённое задание
page-problem-no-homework = Это не сохранённое задание, либо его текст не в UTF-8. Выберите файл .json, который сохранила эта страница.
page-clear-homework = Очистить
page-confirm-clear = Удалить из этого браузера класс, задания и ответы учеников?
page-step-save = 1. Сохраните
page-hint-save = Этот небольшой файл понадобится для проверки.
page-homework-code = Задание { $code }.
page-save-homework = Сохранить задание
page-step-send = 2. Раздайте
page-hint-links = Отправьте каждому его ссылку. Ученик ответит с телефона и пришлёт вам код.
page-only-this-computer = Эти ссылки откроются только на этом компьютере. Ученикам раздайте файл для ответов.
page-show-links = Показать ссылки
page-links = Ссылки учеников
page-copy = Скопировать
page-copied = Скопировано.
page-file-key-workbook = Ответы в виде книги
page-with-solutions = Добавить к ответам решения

## A pupil's own homework

page-view-work = Домашнее задание
page-work-lead = Ответы остаются на этом устройстве, пока вы не отправите код внизу страницы.
page-worth = баллы: { $points }
page-hand-in = Сдать работу
page-empty-count = Осталось пустых полей: { $count }.
page-unread-count = Ответов, которые пока не удаётся прочитать: { $count }.
page-get-code = Получить код
page-your-code = Ваш код
page-send-code = Отправьте этот код учителю в чате или по почте. Если измените ответ, отправьте новый код.
page-erase-answers = Стереть мои ответы
page-confirm-erase = Стереть ваши ответы с этого устройства?

## The board

page-pin = Палочка { $number }
page-pin-in = Палочка { $number } в куче { $pile }
page-no-such-move = Так взять нельзя
page-how-sticks = Нажмите на палочку с числом, чтобы взять столько.
page-how-pins = Отметьте нужные соседние палочки, а потом возьмите их.
page-how-gaps = Нажмите на пунктир, чтобы разбить кучу в этом месте.
page-type-a-move = Ввести ход
page-hint-next-game = Это подействует, когда вы начнёте заново.
page-endless = Это ничья: никто не может добиться победы.
page-total = Всего: { $total }.
page-limit = Этим ходом можно взять не больше { $most }.
page-role-first = Этот ход — по правилам первого игрока.
page-role-second = Этот ход — по правилам второго игрока.

## A game of one's own

page-view-own = Своя игра
page-own-lead = Измените правила текущей игры или опишите новую одной строкой.
page-change-rules = Изменить правила
page-understand-this = Кто выигрывает и почему?
page-examples = Примеры для начала
page-example-race = Кто первым наберёт сумму
page-example-overshoot = Перебор проигрывает
page-example-half = Взять не больше половины
page-example-divisor = Взять делитель
page-example-split = Разбить кучу
page-example-two = Две кучи за один ход
page-example-ordered = У каждой кучи свои правила
page-example-memory = Не повторять последний ход
page-example-roles = У игроков разные ходы
page-example-each = Из всех куч сразу
page-example-choose = Из одной или двух куч
page-example-row = Соседи в ряду
page-example-octal = Восьмеричный код

## The formula

page-show-formula = Формула
page-rule-proved = Доказано
page-rule-seen = Замечено, но не доказано
page-rule-unknown = Правило не найдено
page-losses = Проигрышные позиции
page-hint-losses = В закрашенной клетке проигрывает тот, кто ходит.
page-hint-marked = В обведённой клетке ваше правило ошибается.
page-own-rule = Проверьте своё правило
page-hint-rule-one = Когда проигрывает тот, кто ходит? Напишите словами, например «кратные 5», или условие на кучу n, например n % 5 == 2
page-hint-rule-many = Когда проигрывает тот, кто ходит? Напишите словами, например «обе нечётные», или условие на кучи a, b…, например (a + b) % 5 == 2
page-try-rule = Проверить
page-claim-proved = Ваше правило верно. Оно доказано для любых размеров.
page-claim-undecided = Контрпример не найден, но доказать правило не удалось.
page-claim-refuted-win = Ваше правило ошибается в позиции { $piles }: по нему это проигрыш, а тот, кто ходит, выигрывает.
page-claim-refuted-loss = Ваше правило ошибается в позиции { $piles }: тот, кто ходит, проигрывает, а правило этого не учитывает.
page-claim-refuted-draw = Ваше правило ошибается в позиции { $piles }: по нему это проигрыш, а здесь ничья.
page-why = Почему это так
page-zoom-in = Крупнее
page-zoom-out = Мельче
page-line-step-open = Ход { $step }.

## The state exam

page-task = Задание { $number }
page-task-form = Формулировка
page-task-form-quick-loss = При любом ходе первого
page-task-form-poor-move = После неудачного хода
page-task-quick-loss = Найдите наименьшее S, при котором первый игрок не может выиграть за один ход, а второй выигрывает своим первым ходом при любом ходе первого.
page-task-poor-move = Второй игрок выиграл своим первым ходом после неудачного хода первого. Найдите наименьшее S, при котором это возможно.
page-task-second-move = Найдите два наименьших S, при которых первый игрок не может выиграть за один ход, но выигрывает своим вторым ходом при любой игре соперника.
page-task-two-moves = Найдите наименьшее S, при котором второй игрок выигрывает своим первым или вторым ходом, но не может наверняка выиграть первым.
page-task-answer = Ответ: { $sizes }
page-task-no-answer = В этом диапазоне таких значений нет.
page-task-solution = Решение
page-own-question = Задать свой вопрос

## The class, and the way to final marks

page-questions = Задания { $first }–{ $last }
page-variant = Вариант { $number }
page-pupil-variant = Вариант
page-pupil-name = Имя
page-pupil-id = Номер
page-pupil-email = Почта
page-open-class = Открыть выгрузку из журнала
page-list-understood = Учеников в этом списке: { $count }
page-list-leaves-out = Если этот список станет классом, из класса выбудут: { $names }
page-add-to-class = Добавить в класс
page-use-as-class = Сделать этот список классом
page-confirm-remove-pupil = Убрать из класса: { $name }? Ответы этого ученика больше не будут проверяться.
page-first-pupils-only = Показаны только первые { $count }. Чтобы изменить остальных, откройте новый список.
page-new-homework = Новое задание
page-confirm-new-homework = Начать новое задание для этого класса? Вставленные сообщения и несохранённые изменения пропадут.
page-confirm-open = В открытом задании есть несохранённые изменения. Заменить его?
page-saved-file-is-old = Сохранённый файл устарел. Сохраните задание ещё раз.
page-not-saved = Вы ещё не сохранили это задание.
page-links-are-spoilt = После этого изменения нельзя будет проверить ответы по уже розданным ссылкам.
page-restore-questions = Вернуть прежние задания
page-teacher-not-kept = Этот браузер не может хранить вашу работу. Сохраните задание, прежде чем закрыть или обновить страницу.
page-pupil-not-kept = Этот браузер не может хранить ваши ответы. Получите код, прежде чем закрыть или обновить страницу.
page-remove-file = Убрать { $name }
page-file-gradebook = Итоги для журнала
page-marks-are-final = Оценки окончательные
page-hint-final = Решать больше нечего. Скачайте итоги для журнала.
page-left-to-decide = Осталось решить: { $count }
page-skip = Позже
page-written = Написано:
page-right-answer = Верный ответ:
page-also-written-by = То же написали: { $names }
page-means-win = Это значит «выигрыш»
page-means-loss = Это значит «проигрыш»
page-is-right = Верно
page-is-wrong = Неверно
page-wrong-for-all = Неверно у всех, кто так написал
page-read-it-as = Или напишите, что это значит
page-read-so = Прочитать так
page-points-of = { $earned } из { $points }
page-comment = Комментарий для ученика
page-set-points = Поставить баллы
page-need-points = Напишите число от 0 до { $most }.
page-take-points-back = Отменить мои баллы
page-hint-change-mark = Нажмите на любую оценку, чтобы изменить её.
page-more-pupils = Показать ещё учеников
page-line = Строка { $number }
page-this-counts = Засчитать эту
page-set-aside = Не учитывать
page-give-to = Чья это работа
page-undecided-several-papers = От этого ученика пришли разные работы. Какую засчитать?
page-code-in-another-row = Код этого ученика пришёл в строке с именем другого. Чья это работа?
page-undecided-unknown-pupil = Эта работа не подходит ни одному ученику класса или подходит нескольким. Чья она?
page-undecided-damaged-code = Этот код обрезан или изменён. Попросите прислать его снова, а этот не учитывайте.
page-undecided-damaged-row = Эту строку нельзя прочитать, причина указана ниже. Исправьте файл и загрузите его снова либо не учитывайте строку.
page-decisions = Ваши решения: { $count }
page-undo-decision = Отменить
page-undo-last-decision = Отменить последнее решение
page-fits-nothing = Сейчас оно ни к чему не подходит.
page-paper-counts = засчитана работа { $id }
page-paper-set-aside = Работа { $id } не учитывается
page-list-not-used = Вставленный список ещё не попал в класс. Нажмите кнопку под ним.

## More of playing and asking

page-problem-fault = На странице произошёл сбой; ни вы, ни сервис тут ни при чём. Перезагрузите её. Причина: { $cause }
page-copy-by-hand = Браузер этого не разрешил. Текст выделен: скопируйте его сами.
page-next-hint = Ещё подсказка
page-all-moves = Другие ходы
page-over-at-the-start = С такими кучами игра окончена, не начавшись
page-range-used = То есть { $range }.
page-question-kind-fixed = Одна позиция для всех
page-field-length = Ходов в партии
page-answers-too-long = Ответы слишком длинны для одного кода. Сократите самый длинный.
page-your-name = Выберите своё имя
page-no-readings = Нет связи, поэтому не видно, как прочитаны ваши ответы. Код всё равно можно получить.
page-file-answer = Файл для ответов
page-hint-answer-file = Отправьте классу один этот файл: в чат или на страницу курса. Сервер ему не нужен. Каждый выберет своё имя, ответит и пришлёт вам код.
page-links-heading = Ссылка для каждого ученика
page-lost-link = Вы пришли за домашним заданием? Тогда у ссылки потерялся конец. Скопируйте её целиком или попросите у учителя ещё раз.
