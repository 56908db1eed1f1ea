## Sentences beside the moves

rule-pile-count = Число куч в игре — { $count }.
rule-pile-letters = Обозначим их размеры по порядку { $letters }.
rule-memory = Игра помнит число { $name }; вначале это { $value }.
rule-before-the-move = В правиле хода имеются в виду числа до этого хода.
rule-round-down = Дробные значения округляются вниз.
rounding-down = { $text }, с округлением вниз

## The parts of a move

move-choose = выбрать кучи (их число — { $count }) и для каждой по-своему { $action }
count-range = от { $from } до { $to }
move-where = { $action }, где { $loops }
move-if = { $action }, если { $condition }
move-then = { $action }, после чего { $changes }
memory-becomes = { $name } становится равным { $value }
but-not-all = { $action }, но не всю кучу
legend = { $text } (здесь { $entries })
legend-entry = { $letter } — { $meaning }
legend-piles = { $letters } — размеры куч по порядку

## What a move does. Each $pile is an object-…, and each $source a source-….

can-add = добавить { $amount } в { $pile }
can-take = взять { $amount } из { $source }
can-take-such = взять из { $source } { $amount }
can-double = удвоить { $pile }
can-multiply = умножить { $pile } на { $amount }
can-divide = разделить { $pile } на { $amount } с округлением вниз
can-halve-up = уменьшить { $pile } вдвое с округлением вверх
can-empty = забрать { $pile } целиком
can-turn = заменить { $pile } кучей размера { $size }
can-keep = оставить кучи как есть
can-take-one-from-all = взять по 1 из каждой непустой кучи
can-split-pile = разделить { $pile } на две
can-split-pile-unequally = разделить { $pile } на две неравные
can-eat-and-split = убрать одну кучу, а другую разделить на две
can-merge = объединить две кучи в одну
can-add-other = добавить в кучу столько, сколько лежит в другой
can-remove = убрать { $piles }
can-replace = заменить { $piles } кучами размеров { $sizes }
can-replace-in-order = заменить { $piles } кучами размеров { $sizes }, в этом порядке
can-replace-by-one = заменить { $piles } одной кучей размера { $sizes }
can-replace-by-cases = заменить { $piles } новыми (по одной куче размера { $size } на каждый случай, когда { $cases })
amount-range = от { $from } до { $to }
amount-half = любое число предметов, но не больше половины
amount-third = любое число предметов, но не больше трети
amount-divisor = число предметов, на которое делится её размер
amount-digit = столько предметов, какова одна из цифр её размера
amount-power = число предметов, равное 1 или степени числа { $base }

## Piles that a move points at

object-the = кучу
object-any = одну кучу
object-that = эту кучу
object-first = первую кучу
object-last = последнюю кучу
object-every = каждую кучу
object-one = одну кучу
object-another = другую
object-numbered = кучу № { $number }
source-the = кучи
source-any = одной кучи
source-that = этой кучи
source-first = первой кучи
source-last = последней кучи
source-every = каждой кучи
source-one = одной кучи
source-another = другой
source-numbered = кучи № { $number }
piles-of = любые кучи размеров { $sizes }
piles-at-start = первые кучи размеров { $sizes }
piles-at-end = последние кучи размеров { $sizes }
piles-side-by-side = соседние кучи размеров { $sizes }

## Numbers that may be the subject of a condition. In Russian all are neuter, as a letter is.

noun-the-pile = число предметов в куче
noun-that-pile = число предметов в этой куче
noun-pile = число предметов в куче № { $number }
noun-pile-number = место этой кучи в ряду
noun-taken = число взятых предметов
noun-added = число добавленных предметов
noun-total = общее число предметов
noun-product = произведение размеров куч
noun-smallest = число предметов в наименьшей куче
noun-largest = число предметов в наибольшей куче
noun-pile-count = число куч

## What a letter stands for

term-quotient = { $dividend } : { $divisor }
term-remainder = остаток от деления { $dividend } на { $divisor }
term-power = { $base } в степени { $exponent }
term-zeros = число нулей в конце записи { $number } по основанию { $base }
term-count = число куч размера { $size }
term-item = число на месте { $index } в списке { $items }
term-least = наименьшее из чисел { $items }
term-greatest = наибольшее из чисел { $items }
term-gcd = наибольший общий делитель чисел { $items }
term-nim-sum = ним-сумма чисел { $items }
term-sum-of-digits = сумма цифр числа { $number }
term-least-of-digits = наименьшая цифра числа { $number }
term-greatest-of-digits = наибольшая цифра числа { $number }
term-nim-sum-of-digits = ним-сумма цифр числа { $number }
term-sum-over = сумма чисел { $item } по всем случаям, когда { $cases }
term-least-over = наименьшее значение { $item }, когда { $cases }
term-greatest-over = наибольшее значение { $item }, когда { $cases }
term-nim-sum-over = ним-сумма чисел { $item } по всем случаям, когда { $cases }
loop-range = любое число от { $from } до { $to }
loop-from = любое число, начиная с { $from }
loop-divisors = любой делитель числа { $number }
loop-digits = любая цифра числа { $number }
loop-primes = любое простое число не больше { $most }
loop-powers = любая степень числа { $base } от 1 до { $most }
loop-piles = размер любой кучи

## Conditions. In each is-…-noun, $right is no numeral.

words-and = и
words-or = или
is-equal = { $left } равно { $right }
is-unequal = { $left } не равно { $right }
is-less = { $left } меньше { $right }
is-at-most = { $left } не больше { $right }
is-greater = { $left } больше { $right }
is-at-least = { $left } не меньше { $right }
is-equal-noun = { $left } и { $right } равны
is-unequal-noun = { $left } и { $right } различны
is-less-noun = { $left } меньше, чем { $right }
is-at-most-noun = { $left } не больше, чем { $right }
is-greater-noun = { $left } больше, чем { $right }
is-at-least-noun = { $left } не меньше, чем { $right }
is-even = { $number } чётно
is-odd = { $number } нечётно
is-multiple = { $number } делится на { $modulus }
is-not-multiple = { $number } не делится на { $modulus }
has-remainder = { $number } даёт остаток { $remainders } при делении на { $modulus }
has-not-remainder = { $number } не даёт остатка { $remainders } при делении на { $modulus }
is-fibonacci = { $number } — число Фибоначчи
is-not-fibonacci = { $number } — не число Фибоначчи
is-prime = { $number } простое
is-not-prime = { $number } не простое
is-power = { $number } — степень числа { $base }
is-not-power = { $number } не является степенью числа { $base }
are-coprime = { $one } и { $other } не имеют общих делителей, кроме 1
is-possible = найдётся случай, когда { $cases }
is-not-possible = нет случая, когда { $cases }
are-equal = кучи равны
are-both-odd = обе кучи нечётны
are-both-even = обе кучи чётны
are-all-odd = все кучи нечётны
are-all-even = все кучи чётны
piles-have-nim-sum = ним-сумма куч равна { $sum }
some-pile-reaches = в какой-нибудь куче не меньше { $size }
some-pile-empty = какая-нибудь куча пуста
no-pile-empty = ни одна куча не пуста
some-pile-has = есть куча размера { $size }
no-pile-has = нет кучи размера { $size }
have-nim-sum = ним-сумма чисел { $items } равна { $sum }
is-between = { $number } лежит в пределах от { $from } до { $to }
are-equal-all = все кучи равны
have-one-remainder = { $one } и { $other } дают один остаток при делении на { $modulus }
