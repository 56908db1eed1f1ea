## Illegal moves

illegal-game-over = Игра окончена: ходов больше нет.
illegal-pile = Кучи с номером { $pile } нет. Кучи нумеруются от 1 до { $count }.
illegal-several-takes = Взять { $take } из кучи { $pile } можно несколькими ходами. Укажите в `to`, какие кучи останутся.
illegal-several-memories = К этим кучам ведут несколько ходов. Укажите ещё и `memory` после вашего хода.
illegal-piles = Ни один разрешённый ход к этому не приводит.
illegal-take = Взять { $take } из кучи { $pile }, в которой { $size }, нельзя.
allowed-nothing = Из этой кучи хода нет.
allowed-range = Из неё можно взять от { $min } до { $max }.
allowed-list = Из неё можно взять: { $takes }

## Comments on the moves of a game

review-wins = Этот ход приносит победу.
review-keeps-win = Хороший ход: выигрыш сохраняется.
review-keeps-draw = Хороший ход: ничья сохраняется.
review-lost-anyway = При лучшей игре соперника здесь не спасал ни один ход.
review-win-to-draw = Этот ход превращает выигрыш в ничью. Для победы нужно было { $action }.
review-win-to-loss = Этот ход отдаёт выигрыш сопернику. Для победы нужно было { $action }.
review-draw-to-loss = Этот ход превращает ничью в проигрыш. Для ничьей нужно было { $action }.
over-by-clause = Игра окончена, потому что { $when }.
over-by-no-move = Игра окончена, потому что ходов не осталось.
starts-of-short-games = У диапазона нет конца. В эту его часть входят все начальные позиции, из которых партия может закончиться не позже четвёртого хода.
starts-only-the-first = У диапазона нет конца, и здесь даны только первые размеры.
