## Rules. Each can-… completes rules-one-move, and each when-… completes end-wins.

rules-one-move = За ход нужно { $moves }.
rules-several-moves = За ход можно сделать одно из действий: { $moves }.
rule-memory = Игра помнит число { $name }; вначале оно равно { $value }.
memory-notation = В записи позиции память стоит после черты.
can-quoted = сходить по правилу «{ $text }»
can-add = добавить в кучу { $amount }
can-take = взять из кучи { $amount }
can-double = удвоить кучу
can-multiply = умножить кучу на { $amount }
can-divide = разделить кучу на { $amount } с округлением вниз
can-add-range = добавить в кучу от { $from } до { $to }
can-take-range = взять из кучи от { $from } до { $to }
can-take-any = взять из кучи любое число предметов
can-merge = объединить две кучи в одну
can-add-other = добавить в кучу столько, сколько лежит в другой
can-split = разделить кучу на две
end-wins = Выигрывает тот, после чьего хода { $when }.
end-loses = Проигрывает тот, после чьего хода { $when }.
end-else-wins = В остальных случаях выигрывает тот, после чьего хода { $when }.
end-else-loses = В остальных случаях проигрывает тот, после чьего хода { $when }.
stuck-loses = У кого нет хода, тот проигрывает.
stuck-wins = У кого нет хода, тот выигрывает.
when-quoted = выполнено условие «{ $text }»
when-total-at-least = общее число предметов не меньше { $bound }
when-total-over = общее число предметов больше { $bound }
when-total-at-most = общее число предметов не больше { $bound }
when-total-under = общее число предметов меньше { $bound }
when-total-exactly = общее число предметов равно { $bound }
when-a-pile-at-least = в какой-нибудь куче не меньше { $bound }
when-a-pile-empty = какая-нибудь куча пуста
when-product-at-least = произведение размеров куч не меньше { $bound }
move-to = перейти в позицию { $position }
move-replace = начиная с кучи { $pile }, заменить { $old } на { $new }

## Exercises

question-ruleset-one-pile =
    В куче { $size } { PLURAL($size) ->
        [one] предмет
        [few] предмета
       *[other] предметов
    }. { $rules } Первый ход ваш. Выигрышная эта позиция для вас или проигрышная? Если выигрышная, запишите позицию после выигрышного хода через стрелку: { $size } -> …
question-ruleset = Размеры куч: { $sizes }. { $rules } Первый ход ваш. Выигрышная эта позиция для вас или проигрышная? Если выигрышная, укажите размеры всех куч после выигрышного хода.

## Reasoning backwards

summary-draw = Это ничья: никто не может добиться выигрыша. Чтобы сохранить её, нужно { $action }.
already-over = В позиции { $position } игра уже окончена, и ходов нет.
theory-backwards = Будем рассуждать с конца. Позиция выигрышная для того, кто ходит, если хотя бы один ход ведёт в проигрышную для соперника. Она проигрышная, если все ходы ведут в выигрышные для соперника. Считаем ходы обоих игроков.
theory-horizon = Игра слишком велика, чтобы разобрать её целиком, поэтому искался только выигрыш не более чем за { $moves } ходов. Другие ходы могут выигрывать позже.
levels-whole = Среди позиций, в которые можно попасть из данной:
levels-examples = Позиций слишком много, поэтому вот позиции одной партии при наилучшей игре, от поздних ходов к ранним:
levels-and-so-on = И так далее, каждый раз на ход раньше.
level-over-lost = Игра окончена, и тот, кто должен ходить, проиграл: { $positions }
level-over-won = Игра окончена, и тот, кто должен ходить, выиграл: { $positions }
level-win-at-once = Выигрыш одним ходом: { $positions }
level-win = Выигрыш за { $length }, так как есть ход в позицию с проигрышем за { $less }: { $positions }
level-loss = Проигрыш за { $length }, так как после любого хода соперник выигрывает не более чем за { $less }: { $positions }
level-draw = Ничья, так как нет хода в проигрышную позицию, но есть ход в ничейную: { $positions }
best-win =
    Значит, позиция { $position } выигрышная: нужно { $action }. При наилучшей игре партия длится { $length } { PLURAL($length) ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
best-win-of-unknown-length = Значит, позиция { $position } выигрышная: нужно { $action }.
best-resistance =
    Значит, позиция { $position } проигрышная. Чтобы продержаться дольше всего, нужно { $action }: тогда партия длится { $length } { PLURAL($length) ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
best-any = Значит, позиция { $position } проигрышная. Выигрышного хода нет; можно, например, { $action }.
best-draw = Значит, позиция { $position } ничейная. Чтобы сохранить ничью, нужно { $action }.
tree-of-first = Выигрышная стратегия первого игрока. После «если» стоит ход соперника, а за ним ответ:
tree-of-second = Выигрышная стратегия второго игрока. После «если» стоит ход первого, а за ним ответ:
tree-cut = Остальных ответов слишком много, чтобы их показать.
branch-opening = ход в { $answer }
branch-opening-wins = ход в { $answer }, победа
branch = если { $reply }, то { $answer }
branch-wins = если { $reply }, то { $answer }, победа
branch-loses = если { $reply }, этот ход проигрывает

## Pile by pile

theory-values = Сопоставим каждому размеру кучи число Гранди: наименьшее число, начиная с 0, в которое не ведёт ни один ход. У нескольких куч это ним-сумма их чисел, знак ⊕: сложение в двоичной системе без переноса. Никакой ход не сохраняет это число, а к любому меньшему ход есть. Поэтому проигрышны как раз позиции с числом 0.
strategy-by-values = Каждым ходом оставляйте позицию с числом 0. Здесь нужно превратить кучу { $size } в { $parts }; число Гранди станет { $value }.

## Two roles, and a declared draw

player-first = Первый игрок
player-second = Второй игрок
rules-moves-of = { $player } может: { $moves }.
rules-no-moves-of = { $player } не может сделать ни одного хода.
can-pass = пропустить ход
end-first-wins = Первый игрок выигрывает, как только { $when }.
end-second-wins = Второй игрок выигрывает, как только { $when }.
end-draw = Игра заканчивается вничью, как только { $when }.
end-else-first-wins = Иначе первый игрок выигрывает, как только { $when }.
end-else-second-wins = Иначе второй игрок выигрывает, как только { $when }.
end-else-draw = Иначе игра заканчивается вничью, как только { $when }.
state-first-to-move = { $position } [ход первого]
state-second-to-move = { $position } [ход второго]
summary-role-win = { $winner } ходит и выигрывает: нужно { $action }.
summary-role-loss = { $winner } выигрывает, как бы сейчас ни сходил соперник.
summary-role-over = { $winner } выиграл, игра окончена.
summary-over-draw = Игра окончена вничью.
review-of-role = { $player } сделал ход. { $comment }
