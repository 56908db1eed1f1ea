## Rules

takes-any = any number of objects
takes-at-least = at least { $min } objects
takes-exactly =
    exactly { $take } { PLURAL($take) ->
        [one] object
       *[other] objects
    }
takes-range = { $min } to { $max } objects
takes-per-pile = { $min } to m objects (for the piles in order, m is { $limits })
takes-set = a number of objects in the list ({ $takes })
takes-squares = a square number of objects (1, 4, 9, 16…)
takes-primes = a prime number of objects (2, 3, 5, 7…)
takes-powers-of-two = a number of objects that is a power of two (1, 2, 4, 8…)
takes-fibonacci = a Fibonacci number of objects (1, 2, 3, 5, 8…)
last-move-wins = The player who makes the last move wins.
last-move-loses = The player who makes the last move loses.
rules-one-pile = Each move takes { $takes }. { $ending }
rules-many-piles = Each move takes { $takes } from any one pile. { $ending }
take = take { $take }
take-from = take { $take } from pile { $pile }
take-leaving = { $action }, leaving { $leaves }

## Exercises

question-one-pile =
    A pile has { $size } { PLURAL($size) ->
        [one] object
       *[other] objects
    }. { $rules } You move first. Is this a win or a loss for you? If it is a win, give a winning move.
question-many-piles = The piles have these sizes: { $sizes }. { $rules } You move first. Is this a win or a loss for you? If it is a win, give a winning move: how many to take, and from which pile.

## The verdict

summary-win = This is a win for the player to move: { $action }.
summary-loss = This is a loss for the player to move: every move lets the opponent win.
summary-over-win = The game is over, and the player to move has won.
summary-over-loss = The game is over, and the player to move has lost.
no-move = The smallest take is { $min }, and no pile has that many. So the last move is already made.

## Theory

theory-classic = Whatever one player takes, the other can bring the two takes to { $modulus }, and so ends by taking the last object. The losing sizes are therefore { $losing }…, which leave remainder 0 when divided by { $modulus }.
theory-classic-misere = Whatever one player takes, the other can bring the two takes to { $modulus }. In misère play the aim is to leave the last object, not to take it. The losing sizes are therefore { $losing }…, which leave remainder 1, not 0, when divided by { $modulus }.
theory-nim = This is Nim. A pile can be cut to any smaller size, so its Grundy value is its size.
theory-remainders = Whatever one player takes from a pile, the other can bring the two takes to { $modulus }. So only a pile's remainder when divided by { $modulus } matters: that is its Grundy value.
theory-remainders-per-pile = Whatever one player takes from a pile, the other can bring the two takes to that pile's m + 1. So only a pile's remainder when divided by m + 1 matters: that is its Grundy value.
theory-runs = Whatever one player takes from a pile, the other can bring the two takes to { $min } + { $max } = { $modulus }. So divide a pile by { $modulus }. Its Grundy value is how many times { $min } fits into the remainder.
theory-runs-per-pile = Whatever one player takes from a pile, the other can bring the two takes to that pile's { $min } + m. So divide a pile by that sum. Its Grundy value is how many times { $min } fits into the remainder.
theory-runs-unlimited = Every move takes at least { $min }. So a pile's Grundy value is how many times { $min } fits into it.
theory-powers-of-two = No power of two is a multiple of 3, so every move changes a pile's remainder when divided by 3; and taking 1 or 2 reaches any smaller remainder. That remainder is the pile's Grundy value.
theory-graph = Draw a vertex for each size of a pile, and an arc for each move. Going up from 0, label each vertex with its Grundy value: the least number, from 0 on, that none of its arcs leads to. The vertices with value 0 are the kernel: no arc joins two of them, and every other vertex has an arc into it.

## Values

values-classic-win = Divide: { $division }. The remainder is not { $losing }, so the position is a win.
values-classic-loss = Divide: { $division }. The remainder is { $losing }, so the position is a loss.
values-rules-of = Take the rules of pile { $pile }; the other piles are labelled in the same way.
values-labels = The sizes 0 to { $last } get the values { $labels }.
values-kernel = The kernel begins: { $sizes }
values-misere-kernel = For misère play, drop the sizes with no move. The kernel of the rest is the sizes with value 1: { $sizes }
values-pile = Pile { $pile }: { $working }
values-other-piles =
    { $count } more { PLURAL($count) ->
        [one] pile is
       *[other] piles are
    } valued in the same way.
values-not-zero = The value is not 0, so the position is a win.
values-zero = The value is 0, so the position is a loss.
working-size = Size { $size } has the value { $value }.
working-division = { $division }, so the value is { $value }.
working-two-divisions = { $first }, and { $second }, so the value is { $value }.
working-period = { $size } = { $periods } × { $length } + { $same }, so it has the same value as size { $same }, which is { $value }.
period = The longest take is { $longest }, so each value follows from that many values before it. The run of that many values from size { $start } comes again from size { $again }. So from size { $start } on, the values repeat with period { $length }.

## The digit sum

digit-sum-how = Write the values in binary. Under each column write 1 if it has an odd number of ones, and 0 if not:
row-pile = pile { $pile }
row-other-piles =
    digit sum of { $count } more { PLURAL($count) ->
        [one] pile
       *[other] piles
    }
row-sum = digit sum
digit-sum-win = The digit sum is { $sum }, or ({ $digits }) with the lowest digit first. It is not 0, so the position is a win.
digit-sum-loss = The digit sum is { $sum }, or ({ $digits }) with the lowest digit first. So the position is a loss.
digit-sum-misere = The digit sum is { $sum }, or ({ $digits }) with the lowest digit first.

## Misère play

misere-one-pile-win = In misère play a lone pile loses when its value is 1, where in normal play it is 0. The value is { $sum }, so the position is a win.
misere-one-pile-loss = In misère play a lone pile loses when its value is 1, where in normal play it is 0. The value is { $sum }, so the position is a loss.
misere-all-small-win = Every value is 0 or 1. Here misère play departs from normal play: it is digit sum 1 that loses, not 0. The digit sum is { $sum }, so the position is a win.
misere-all-small-loss = Every value is 0 or 1. Here misère play departs from normal play: it is digit sum 1 that loses, not 0. The digit sum is { $sum }, so the position is a loss.
misere-one-large = Just one value is 2 or more, so the digit sum { $sum } is a win, as in normal play. But a move that leaves only values 0 and 1 must make the digit sum 1, not 0. That is where misère play departs from normal play.
misere-many-large-win = Misère play departs from normal play only once every value is 0 or 1. Here several are 2 or more, so the usual rule holds: the digit sum { $sum } is not 0, and the position is a win.
misere-many-large-loss = Misère play departs from normal play only once every value is 0 or 1. Here several are 2 or more, so the usual rule holds: the digit sum is { $sum }, and the position is a loss.

## The move, and play after it

move-classic = So { $action }, which leaves { $division }.
move-one-pile = So { $action }, which leaves { $leaves }, a size with the value { $value }.
move-many-piles = So { $action }, which leaves { $leaves }. That pile's value goes from { $old } to { $value }, and the digit sum becomes { $sum }.
move-resist =
    No move wins. To hold out longest, { $action }, which leaves { $leaves }: the game then lasts { $length } { PLURAL($length) ->
        [one] move
       *[other] moves
    }, this one included.
move-any = No move wins. One legal move is to { $action }, which leaves { $leaves }.
strategy-classic-win = From then on, when the opponent takes t, take { $modulus } − t.
strategy-classic-loss = As long as objects are left, when you take t the opponent can take { $modulus } − t.
goal-one-pile = a size with the value { $value }
goal-normal = the digit sum 0
goal-misere = the digit sum 0 while some value is 2 or more, and 1 once none is
strategy-win = From then on, make every move of yours leave { $goal }.
strategy-loss = The opponent wins by always leaving you { $goal }.
strategy-pairing = If a take of t raises a pile's remainder, taking { $modulus } − t from the same pile restores it.
strategy-pairing-per-pile = If a take of t raises a pile's remainder, taking m + 1 − t from the same pile restores it.
