## Sentences beside the moves

rule-pile-count = Trò chơi có { $count } đống.
rule-pile-letters = Gọi số vật của chúng lần lượt là { $letters }.
rule-memory = Trò chơi ghi nhớ một số là { $name }, lúc đầu bằng { $value }.
rule-before-the-move = Các số trong luật đi là các số trước nước đi đó.
rule-round-down = Kết quả không nguyên được làm tròn xuống.
rounding-down = { $text }, với kết quả làm tròn xuống

## The parts of a move

move-choose = chọn { $count } đống rồi với từng đống, { $action }
count-range = từ { $from } đến { $to }
move-where = { $action }, trong đó { $loops }
move-if = { $action }, nếu { $condition }
move-then = { $action }, sau đó { $changes }
memory-becomes = { $name } trở thành { $value }
but-not-all = { $action }, nhưng không bốc hết đống
legend = { $text } (ở đây { $entries })
legend-entry = { $letter } là { $meaning }
legend-piles = { $letters } lần lượt là số vật của các đống

## What a move does. Each $pile is an object-…, and each $source a source-….

can-add = thêm { $amount } vào { $pile }
can-take = bốc { $amount } từ { $source }
can-take-such = bốc từ { $source } { $amount }
can-double = gấp đôi { $pile }
can-multiply = nhân { $pile } với { $amount }
can-divide = chia { $pile } cho { $amount }, làm tròn xuống
can-halve-up = giảm { $pile } còn một nửa, làm tròn lên
can-empty = bốc hết { $pile }
can-turn = đổi { $pile } thành đống có { $size } vật
can-keep = giữ nguyên các đống
can-take-one-from-all = bốc 1 từ mỗi đống còn vật
can-split-pile = tách { $pile } thành hai
can-split-pile-unequally = tách { $pile } thành hai phần không bằng nhau
can-eat-and-split = bỏ một đống đi và tách một đống khác thành hai
can-merge = gộp hai đống thành một
can-add-other = thêm vào một đống số vật bằng một đống khác
can-remove = bỏ đi { $piles }
can-replace = thay { $piles } bằng các đống có { $sizes } vật
can-replace-in-order = thay { $piles } bằng các đống có { $sizes } vật, theo thứ tự đó
can-replace-by-one = thay { $piles } bằng một đống có { $sizes } vật
can-replace-by-cases = thay { $piles } bằng các đống mới (một đống { $size } vật cho mỗi trường hợp mà { $cases })
amount-range = { $from } đến { $to } vật
amount-half = số vật tùy ý nhưng không quá một nửa
amount-third = số vật tùy ý nhưng không quá một phần ba
amount-divisor = một số vật là ước của số vật trong đống
amount-digit = số vật bằng một chữ số của số vật trong đống
amount-power = số vật bằng 1 hoặc một lũy thừa của { $base }

## Piles that a move points at

object-the = đống
object-any = một đống
object-that = đống đó
object-first = đống đầu tiên
object-last = đống cuối cùng
object-every = mọi đống
object-one = một đống
object-another = một đống khác
object-numbered = đống số { $number }
source-the = đống
source-any = một đống
source-that = đống đó
source-first = đống đầu tiên
source-last = đống cuối cùng
source-every = mọi đống
source-one = một đống
source-another = một đống khác
source-numbered = đống số { $number }
piles-of = các đống bất kỳ có { $sizes } vật
piles-at-start = các đống đầu hàng có { $sizes } vật
piles-at-end = các đống cuối hàng có { $sizes } vật
piles-side-by-side = các đống kề nhau có { $sizes } vật

## Numbers that may be the subject of a condition. In Russian all are neuter, as a letter is.

noun-the-pile = số vật trong đống
noun-that-pile = số vật trong đống đó
noun-pile = số vật trong đống { $number }
noun-pile-number = số thứ tự của đống đó
noun-taken = số vật được bốc
noun-added = số vật được thêm
noun-total = tổng số vật
noun-product = tích số vật của các đống
noun-smallest = số vật trong đống nhỏ nhất
noun-largest = số vật trong đống lớn nhất
noun-pile-count = số đống

## What a letter stands for

term-quotient = { $dividend } : { $divisor }
term-remainder = số dư khi chia { $dividend } cho { $divisor }
term-power = { $base } mũ { $exponent }
term-zeros = số chữ số không ở cuối { $number } trong cơ số { $base }
term-count = số đống có { $size } vật
term-item = số thứ { $index } trong dãy { $items }
term-least = số nhỏ nhất trong { $items }
term-greatest = số lớn nhất trong { $items }
term-gcd = ước chung lớn nhất của { $items }
term-nim-sum = tổng digit (tổng Nim) của { $items }
term-sum-of-digits = tổng các chữ số của { $number }
term-least-of-digits = chữ số nhỏ nhất của { $number }
term-greatest-of-digits = chữ số lớn nhất của { $number }
term-nim-sum-of-digits = tổng Nim các chữ số của { $number }
term-sum-over = tổng của { $item } trong mọi trường hợp mà { $cases }
term-least-over = giá trị nhỏ nhất của { $item } khi { $cases }
term-greatest-over = giá trị lớn nhất của { $item } khi { $cases }
term-nim-sum-over = tổng Nim của { $item } trong mọi trường hợp mà { $cases }
loop-range = số bất kỳ từ { $from } đến { $to }
loop-from = số bất kỳ từ { $from } trở lên
loop-divisors = ước bất kỳ của { $number }
loop-digits = chữ số bất kỳ của { $number }
loop-primes = số nguyên tố bất kỳ không quá { $most }
loop-powers = lũy thừa bất kỳ của { $base } từ 1 đến { $most }
loop-piles = số vật của một đống bất kỳ

## Conditions. In each is-…-noun, $right is no numeral.

words-and = và
words-or = hoặc
is-equal = { $left } bằng { $right }
is-unequal = { $left } không bằng { $right }
is-less = { $left } nhỏ hơn { $right }
is-at-most = { $left } không quá { $right }
is-greater = { $left } lớn hơn { $right }
is-at-least = { $left } ít nhất là { $right }
is-equal-noun = { $left } bằng { $right }
is-unequal-noun = { $left } khác { $right }
is-less-noun = { $left } nhỏ hơn { $right }
is-at-most-noun = { $left } không quá { $right }
is-greater-noun = { $left } lớn hơn { $right }
is-at-least-noun = { $left } không nhỏ hơn { $right }
is-even = { $number } là số chẵn
is-odd = { $number } là số lẻ
is-multiple = { $number } chia hết cho { $modulus }
is-not-multiple = { $number } không chia hết cho { $modulus }
has-remainder = { $number } chia cho { $modulus } dư { $remainders }
has-not-remainder = { $number } chia cho { $modulus } không dư { $remainders }
is-fibonacci = { $number } là số Fibonacci
is-not-fibonacci = { $number } không là số Fibonacci
is-prime = { $number } là số nguyên tố
is-not-prime = { $number } không là số nguyên tố
is-power = { $number } là lũy thừa của { $base }
is-not-power = { $number } không là lũy thừa của { $base }
are-coprime = { $one } và { $other } không có ước chung nào ngoài 1
is-possible = có trường hợp mà { $cases }
is-not-possible = không có trường hợp nào mà { $cases }
are-equal = hai đống bằng nhau
are-both-odd = cả hai đống đều lẻ
are-both-even = cả hai đống đều chẵn
are-all-odd = mọi đống đều lẻ
are-all-even = mọi đống đều chẵn
piles-have-nim-sum = tổng digit (tổng Nim) của các đống bằng { $sum }
some-pile-reaches = có một đống từ { $size } vật trở lên
some-pile-empty = có một đống hết vật
no-pile-empty = không đống nào hết vật
some-pile-has = có đống có đúng { $size } vật
no-pile-has = không đống nào có đúng { $size } vật
have-nim-sum = tổng digit (tổng Nim) của { $items } bằng { $sum }
is-between = { $number } nằm trong khoảng từ { $from } đến { $to }
are-equal-all = mọi đống bằng nhau
have-one-remainder = { $one } và { $other } có cùng số dư khi chia cho { $modulus }
