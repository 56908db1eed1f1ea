## Graphs

picture-title = Граф игры и его ядро
picture-title-unsolved = Граф игры
picture-kernel = в ядре
picture-no-kernel = в ядре (у этого графа ядра нет)
picture-no-kernel-found = в ядре (до остановки поиска ядро не найдено)
picture-draw = ничья
picture-best-move = лучший ход: самая быстрая победа или самая долгая защита
picture-move = другой ход
picture-captions = выигрыш, проигрыш: для того, кто ходит; g: число Гранди
picture-misere = Поддавки: кто не может сделать ход, тот выигрывает.
picture-dot-legend = Двойной контур: в первом ядре. Пунктир: ничья. Толстая стрелка: лучший ход.

## The sizes of one pile

table-title = Числовая прямая с проигрышными позициями
table-rules = Правила: { $rules }
table-period = Период в обычной игре: { $length }, начиная с { $start }
table-no-period = Период в обычной игре: не доказан
table-brackets = В скобках стоят позиции, проигрышные для того, кто ходит.
table-frames = Жёлтые, в толстой рамке: кто ходит, проигрывает. Под каждой позицией: её число Гранди.
table-size = куча
table-value = Гранди
picture-kernel-of = в ядре № { $number } (всего ядер: { $count })
picture-kernel-of-found = в ядре № { $number } (ядер не меньше чем { $count })
