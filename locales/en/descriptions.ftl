## Sentences beside the moves

rule-pile-count = The game is played on { $count } { PLURAL($count) ->
        [one] pile
       *[other] piles
    }.
rule-pile-letters = Call their sizes { $letters }, in order.
rule-memory = The game remembers a number, { $name }, which starts as { $value }.
rule-before-the-move = The numbers in a move's rule are those from before the move.
rule-round-down = Fractions are rounded down.
rounding-down = { $text }, with fractions rounded down

## The parts of a move

move-choose = choose { $count } of the piles and, for each in its own way, { $action }
count-range = { $from } to { $to }
move-where = { $action }, where { $loops }
move-if = { $action }, if { $condition }
move-then = { $action }, after which { $changes }
memory-becomes = { $name } becomes { $value }
but-not-all = { $action }, but not the whole pile
legend = { $text } (here { $entries })
legend-entry = { $letter } is { $meaning }
legend-piles = { $letters } are the sizes of the piles in order

## What a move does. Each $pile is an object-…, and each $source a source-….

can-add = add { $amount } to { $pile }
can-take = take { $amount } from { $source }
can-take-such = take from { $source } { $amount }
can-double = double { $pile }
can-multiply = multiply { $pile } by { $amount }
can-divide = divide { $pile } by { $amount }, rounding down
can-halve-up = halve { $pile }, rounding up
can-empty = take the whole of { $pile }
can-turn = change { $pile } to the size { $size }
can-keep = leave the piles as they are
can-take-one-from-all = take 1 from every pile that is not empty
can-split-pile = split { $pile } in two
can-split-pile-unequally = split { $pile } into two unequal parts
can-eat-and-split = throw one pile away and split another in two
can-merge = join two piles into one
can-add-other = add to a pile as many as another has
can-remove = remove { $piles }
can-replace = replace { $piles } with piles of sizes { $sizes }
can-replace-in-order = replace { $piles } with piles of sizes { $sizes }, in that order
can-replace-by-one = replace { $piles } with one pile of size { $sizes }
can-replace-by-cases = replace { $piles } with new piles (one of size { $size } for each case in which { $cases })
amount-range = { $from } to { $to } objects
amount-half = any number up to half of it
amount-third = any number up to a third of it
amount-divisor = a number that divides its size
amount-digit = as many objects as one of the digits of its size
amount-power = a number that is 1 or a power of { $base }

## Piles that a move points at

object-the = the pile
object-any = one pile
object-that = that pile
object-first = the first pile
object-last = the last pile
object-every = every pile
object-one = one pile
object-another = another
object-numbered = pile { $number }
source-the = the pile
source-any = one pile
source-that = that pile
source-first = the first pile
source-last = the last pile
source-every = every pile
source-one = one pile
source-another = another
source-numbered = pile { $number }
piles-of = any piles of sizes { $sizes }
piles-at-start = the first piles, of sizes { $sizes },
piles-at-end = the last piles, of sizes { $sizes },
piles-side-by-side = neighbouring piles of sizes { $sizes }

## Numbers that may be the subject of a condition. In Russian all are neuter, as a letter is.

noun-the-pile = the size of the pile
noun-that-pile = the size of that pile
noun-pile = the size of pile { $number }
noun-pile-number = that pile's place in the row
noun-taken = the number taken
noun-added = the number added
noun-total = the total
noun-product = the product of the piles
noun-smallest = the smallest pile
noun-largest = the largest pile
noun-pile-count = the number of piles

## What a letter stands for

term-quotient = { $dividend } ÷ { $divisor }
term-remainder = the remainder when { $dividend } is divided by { $divisor }
term-power = { $base } to the power { $exponent }
term-zeros = the number of zeros at the end of { $number } in base { $base }
term-count = the number of piles of size { $size }
term-item = number { $index } in the list { $items }
term-least = the least of { $items }
term-greatest = the greatest of { $items }
term-gcd = the greatest common divisor of { $items }
term-nim-sum = the nim-sum (digit sum) of { $items }
term-sum-of-digits = the sum of the decimal digits of { $number }
term-least-of-digits = the smallest digit of { $number }
term-greatest-of-digits = the largest digit of { $number }
term-nim-sum-of-digits = the nim-sum of the decimal digits of { $number }
term-sum-over = the sum of { $item } over all cases in which { $cases }
term-least-over = the least value of { $item } when { $cases }
term-greatest-over = the greatest value of { $item } when { $cases }
term-nim-sum-over = the nim-sum of { $item } over all cases in which { $cases }
loop-range = any number from { $from } to { $to }
loop-from = any number from { $from } on
loop-divisors = any divisor of { $number }
loop-digits = any digit of { $number }
loop-primes = any prime up to { $most }
loop-powers = any power of { $base } from 1 to { $most }
loop-piles = the size of any pile

## Conditions. In each is-…-noun, $right is no numeral.

words-and = and
words-or = or
is-equal = { $left } is { $right }
is-unequal = { $left } is not { $right }
is-less = { $left } is less than { $right }
is-at-most = { $left } is at most { $right }
is-greater = { $left } is more than { $right }
is-at-least = { $left } is at least { $right }
is-equal-noun = { $left } equals { $right }
is-unequal-noun = { $left } differs from { $right }
is-less-noun = { $left } is less than { $right }
is-at-most-noun = { $left } is no more than { $right }
is-greater-noun = { $left } is more than { $right }
is-at-least-noun = { $left } is no less than { $right }
is-even = { $number } is even
is-odd = { $number } is odd
is-multiple = { $number } is a multiple of { $modulus }
is-not-multiple = { $number } is not a multiple of { $modulus }
has-remainder = { $number } has the remainder { $remainders } when divided by { $modulus }
has-not-remainder = { $number } does not have the remainder { $remainders } when divided by { $modulus }
is-fibonacci = { $number } is a Fibonacci number
is-not-fibonacci = { $number } is not a Fibonacci number
is-prime = { $number } is prime
is-not-prime = { $number } is not prime
is-power = { $number } is a power of { $base }
is-not-power = { $number } is not a power of { $base }
are-coprime = { $one } and { $other } have no common divisor but 1
is-possible = there is a case in which { $cases }
is-not-possible = there is no case in which { $cases }
are-equal = the piles are equal
are-both-odd = both piles are odd
are-both-even = both piles are even
are-all-odd = all the piles are odd
are-all-even = all the piles are even
piles-have-nim-sum = the nim-sum (digit sum) of the piles is { $sum }
some-pile-reaches = some pile has { $size } or more
some-pile-empty = some pile is empty
no-pile-empty = no pile is empty
some-pile-has = some pile has the size { $size }
no-pile-has = no pile has the size { $size }
have-nim-sum = the nim-sum (digit sum) of { $items } is { $sum }
is-between = { $number } is from { $from } to { $to }
are-equal-all = all the piles are equal
have-one-remainder = { $one } and { $other } leave the same remainder when divided by { $modulus }
