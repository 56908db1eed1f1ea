## Mistakes in a description

mistake-at = В описании ошибка в позиции { $column }.
mistake-too-long = В описании может быть не больше { $most } знаков.
mistake-too-deep = Вложенность скобок и операций — не больше { $most }.
mistake-too-large = Это число больше 2^63 − 1.
mistake-likely = Может быть, имелось в виду «{ $word }»?
mistake-unknown-word = Слово «{ $word }» здесь неизвестно.
mistake-known-words = Известны такие: { $words }.
mistake-role-colon = Поставьте двоеточие после «{ $word }», например first: -1.
mistake-lost-plus = Правило начинается со знака действия или содержит n. В URL плюс превращается в пробел, поэтому пишите вместо него %2B.
mistake-no-operator = Если куча должна стать равной этому числу, пишите в виде n -> 1.
mistake-no-brackets = После «{ $word }» нужны аргументы в скобках.
mistake-only-in-for = «{ $word }» даёт несколько значений, поэтому может стоять только после «for k in».
mistake-argument-count = Число аргументов у «{ $word }» — { $count }.
mistake-result-count = Нужно по одному результату на каждую кучу, всего { $count }.
mistake-not-declared = «{ $word }» можно менять, только объявив через «let».
mistake-twice = Имя «{ $word }» указано дважды.
mistake-no-rule = В нём нет ни одного правила хода, например «-1, -2».
mistake-plain-words = Описание записывают знаками, а не словами. Например, «+1, *2; win if total >= 77» значит: добавить 1 или удвоить, и выигрывает тот, кто дошёл до 77.
mistake-empty-pass = Такой пропуск хода ничего не меняет. Добавьте к нему «set» или дайте игрокам роли, например «first: pass».
mistake-choose-sets = В правиле с «choose» не может быть «set».
mistake-needs-loop = После «{ $word }» в скобках нужен цикл, например sum(x for x in piles) или any(x > 3 for x in piles).
mistake-loop-here = Цикл в скобках может стоять только после sum, min, max, xor, any или all либо быть всем результатом после «n ->».
habit-instead = Это пишется так: «{ $written }».
habit-else = Напишите два правила, каждое со своим условием, например «/2 if n % 2 == 0; -1 if n % 2 == 1».
habit-step = У диапазона нет шага. Умножьте переменную, например «-2*k for k in 1..n», или добавьте условие.
habit-power = Степень пишется через ^, например 2^k.
habit-division = Достаточно одного знака /: он округляет вниз.
habit-capitals = Заглавные и строчные буквы не различаются, поэтому выберите другое имя.
expected-clause-end = Ожидался знак действия или конец предложения.
expected-sign = Ожидалось «{ $sign }».
expected-name = Ожидалось имя, например k.
expected-values = Ожидались значения, например 1..3, (1, 3, 4) или divisors(n).
expected-value = Ожидалось число, имя или скобка.
expected-number = Ожидалось число, а это условие.
expected-condition = Ожидалось условие, например n > 0, а это число.
found-end = Но предложение на этом кончается.
found-text = Здесь стоит «{ $text }».

## Mistakes in a name or a code

mistake-unknown-game = Игры с названием «{ $word }» нет.
mistake-needs-number = Этой игре нужно целое число от 1, например { $word }(2).
mistake-octal = Восьмеричный код начинается с 0 или 4, а после точки идут цифры от 0 до 7.
mistake-long-code = В восьмеричном коде не больше { $most } цифр.
