## What is asked

asked-piles = Размеры куч могут быть такими: { $piles }.
asked-sorted = Каждая куча не больше следующей.
asked-win = Выигрышная стратегия должна быть у первого игрока.
asked-loss = Выигрышная стратегия должна быть у второго игрока.
asked-draw = Ни у кого не должно быть выигрышной стратегии.
asked-length = При наилучшей игре число ходов обоих игроков должно быть { $length }.
asked-poor-move = У первого игрока должен быть неудачный ход, после которого второй сразу выигрывает.

## What is found

theory-poor-move = Здесь первый игрок не обязан играть наилучшим образом. Найдём позиции, в которых выигрывают одним ходом, а затем начальные позиции, из которых в них есть хотя бы один ход.
survey-levels = Рассуждая с конца, для каждого размера той кучи, которая меняется, получаем:
survey-found = Подходящие начальные позиции (всего { $count }): { $starts }
survey-nothing = Ни одна начальная позиция не подходит.
survey-touches-an-end = Одна из подходящих позиций лежит на краю диапазона, поэтому за ним могут быть и другие.
picked-all = Подходят: { $answer }
picked-any = Подойдёт любое из значений: { $answer }
picked-least = Наименьшее подходящее значение: { $answer }
picked-greatest = Наибольшее подходящее значение: { $answer }
picked-two-least = Два наименьших подходящих значения: { $answer }
picked-two-greatest = Два наибольших подходящих значения: { $answer }
picked-least-and-greatest = Наименьшее и наибольшее подходящие значения: { $answer }
picked-count = Число подходящих начальных позиций: { $answer }
picked-sum = Сумма подходящих значений: { $answer }

## The strip or grid

chart-title = Кто выигрывает в каждой начальной позиции
chart-win = В
chart-loss = П
chart-draw = Н
chart-strip = Числа сверху — размеры кучи { $across }.
chart-grid = По строкам меняется куча { $down }, по столбцам — куча { $across }.
chart-letters = Для первого игрока: В — выигрыш, П — проигрыш, Н — ничья; затем число ходов.
chart-signs = Точка — пропущенная позиция, ? — исход за горизонтом перебора.
chart-brackets = Подходящие стоят в скобках.
chart-frames = Жёлтые клетки — проигрышные. Подходят те, что в толстой рамке.

## The matches as a rule

matches-even = Это чётные числа от { $least } до { $greatest }.
matches-odd = Это нечётные числа от { $least } до { $greatest }.
matches-multiples = Это числа от { $least } до { $greatest }, кратные { $modulus }.
matches-remainders = Это числа от { $least } до { $greatest }, дающие остаток { $remainders } при делении на { $modulus }.

## Short games. A name is always the subject of its clause, and a capital is added where it is needed.

name-first = первый игрок
name-second = второй игрок
name-exam-first = Петя
name-exam-second = Ваня
asked-exactly = Нужны такие начальные позиции. { $wins }.
wins-with-first-move = { $winner } выигрывает первым ходом
wins-with-second-move = { $winner } выигрывает не позже второго хода, но наверняка выиграть первым не может
wins-with-later-move = { $winner } выигрывает не позже своего хода номер { $moves }, но наверняка выиграть раньше не может
race-won-at-once = Пусть S — размер той кучи, которая меняется. Самый сильный ход сразу выигрывает, когда { $inequality }, то есть при { $solved }.
race-poor-move = { $first } не обязан играть хорошо, поэтому пусть оба сделают самые сильные ходы. Тогда { $second } выигрывает, если { $inequality }, то есть при { $solved }.
race-every-move = Даже самый слабый ход оставляет такую кучу, когда { $inequality }, то есть при { $solved }. Если { $first } при этом не может выиграть сразу, то сразу выигрывает { $second }.
play-start = Рассмотрим начальную позицию { $start }.
play-since = { $position }, так как { $reason }
play-wins = { $player } выигрывает ходом в { $win }.
play-moves = { $player } ходит в { $answer }.
play-poor = { $first } ходит в { $reply }. После этого { $second } выигрывает ходом в { $win }.
play-can-reach = { $loser } может получить { $replies }.
play-all-answered = Куда бы ни сходил { $loser }, { $winner } сразу выигрывает: { $wins }.
play-case = Из { $reply } { $winner } ходит в { $answer }.
play-case-won = Из { $reply } { $winner } выигрывает ходом в { $win }.
play-case-lost = Ход в { $reply } сразу проигрывает.
