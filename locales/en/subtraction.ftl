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

theory-nim = In Nim a pile's value is simply its size.
theory-remainders = Here a pile's value is its remainder when divided by { $modulus }. A move takes less than { $modulus }, so it changes the remainder; and taking part or all of the remainder lowers it.
theory-remainders-per-pile = Here a pile's value is its remainder when divided by that pile's m + 1. A move takes less than that, so it changes the remainder; and taking part or all of the remainder lowers it.
theory-runs = Any take can be answered so that the two make { $min } + { $max } = { $modulus }. So divide a pile by { $modulus }. Its value is how many times { $min } fits into the remainder: sizes with one value are either too near or too far apart for one move.
theory-runs-per-pile = Any take can be answered so that the two make that pile's { $min } + m. So divide a pile by that sum. Its value is how many times { $min } fits into the remainder: sizes with one value are either too near or too far apart for one move.
theory-runs-unlimited = Here a pile's value is how many times { $min } fits into it. Every move takes at least { $min }, so it lowers the value, and as far as you like.
theory-powers-of-two = Here a pile's value is its remainder when divided by 3. No power of two is a multiple of 3, so every move changes the remainder; and taking 1 or 2 reaches any smaller one.
theory-graph = To find the values, draw a graph: a point for each size, and an arrow for each move. Going up from 0, give each size the mex of the values that its arrows lead to: the least number, from 0 on, that is not among them.

## Values

values-classic-win = Divide: { $division }. That is written { $congruence }. The remainder is not { $losing }, so the position is a win.
values-classic-loss = Divide: { $division }. That is written { $congruence }. The remainder is { $losing }, so the position is a loss.
values-rules-of = Take the rules of pile { $pile }; the other piles are labelled in the same way.
values-labels = The sizes 0 to { $last } get the values { $labels }.
values-kernel = The sizes with the value 0 are called the kernel of the graph. The kernel begins: { $sizes }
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
working-two-divisions = { $first }, that is { $congruence }; and { $second }, so the value is { $value }.
working-period = { $size } = { $periods } × { $length } + { $same }, so it has the same value as size { $same }, which is { $value }.
period = The longest take is { $longest }, so each value follows from that many values before it. The run of that many values from size { $start } comes again from size { $again }, and so must all that follows it. So from size { $start } on, the values repeat with period { $length }.

## The digit sum

digit-sum-how = Write the values in binary. Under each column write 1 if it has an odd number of ones, and 0 if not. The result is the nim-sum, and this way of adding is written ⊕.
row-pile = pile { $pile }
row-other-piles =
    nim-sum of { $count } more { PLURAL($count) ->
        [one] pile
       *[other] piles
    }
row-sum = nim-sum
digit-sum-win = The nim-sum is { $sum }, not 0, so the position is a win.
digit-sum-loss = The nim-sum is { $sum }, so the position is a loss.

## The move, and play after it

move-classic = So { $action }, which leaves { $division }.
move-one-pile = So { $action }, which leaves { $leaves }, a losing size.
move-resist =
    No move wins. To hold out longest, { $action }, which leaves { $leaves }: the game then lasts { $length } { PLURAL($length) ->
        [one] move
       *[other] moves
    }, this one included.
move-any = No move wins. One legal move is to { $action }, which leaves { $leaves }.
strategy-classic-win = From then on, when the opponent takes t, take { $modulus } − t. The two takes make { $modulus }, so you leave a losing size again.
strategy-classic-loss = When you take t, the opponent can take { $modulus } − t. The two takes make { $modulus }, so you face a losing size again.
goal-one-pile = a losing size
goal-normal = the nim-sum 0
goal-misere = the nim-sum 0 while some value is 2 or more, and 1 once none is
strategy-win = From then on, make every move of yours leave { $goal }.
strategy-loss = The opponent wins by always leaving you { $goal }.
strategy-pairing = If a take of t raises a pile's remainder, taking { $modulus } − t from the same pile restores it.
strategy-pairing-per-pile = If a take of t raises a pile's remainder, taking m + 1 − t from the same pile restores it.

## The ideas, for someone who has not met them

idea-value = Give each size of a pile a number, its Grundy value. Every move must change the value, and some move must lower it to any smaller one.
idea-congruence = Below, n ≡ r (mod d) says that n and r leave the same remainder when divided by d.
idea-digit-sum = Why this works when the last move wins: a move changes just one value, and so some column. So no move keeps the nim-sum 0. If it is not 0, find a value with a 1 under the nim-sum's leftmost 1, and add the nim-sum to it by ⊕. That makes the value smaller, so a move can do it, and every column becomes even.
digit-sum-written = So { $equation }.
by-hand-no-move = With fewer objects than { $min } there is no move, so the value is 0.
by-hand = From { $size } a move leaves { $sizes }, of values { $values }, so the mex is { $value }.
by-hand-one-move = From { $size } a move leaves { $sizes }, of value { $values }, so the mex is { $value }.
by-hand-empty = An empty pile has no move, so its value is 0.
working-remainder = { $division }, that is { $congruence }, so the value is { $value }.

## When the last move loses

misere-many-piles = Here the last move loses, which is called misère play. It departs from normal play only at the end. While some value is 2 or more, the losing positions are still those with the nim-sum 0. Once every value is 0 or 1, they are those with the nim-sum 1, since the player who faces that must make the last move.
misere-all-small = Here every value is 0 or 1.
misere-some-large = Here some value is 2 or more.
misere-sum-win = The nim-sum is { $sum }, so the position is a win.

## Finding the move among several piles

move-by-digit-sum = Pile { $pile } has the value { $old }, and { $old } ⊕ { $sum } = { $value }. So { $action }, which leaves { $leaves }, a size with the value { $value }. The nim-sum becomes 0.
move-to-small-values = Apart from pile { $pile }, every value is 0 or 1, and their nim-sum is { $others }. The aim is the nim-sum 1, and { $others } ⊕ { $value } = 1. So { $action }, which leaves { $leaves }, a size with the value { $value }.
move-ends-the-game = No move is left after that, so you have won.
move-leaves-the-last = The opponent must then make the last move.
strategy-copy-win = The piles that have a move now stand in equal pairs. So just copy: whatever the opponent takes from one pile, take the same from its twin. You always have a reply, so the last move is yours.
strategy-copy-loss = The piles that have a move stand in equal pairs. So the opponent can just copy: whatever you take from one pile, they take the same from its twin, and so make the last move.

## A list of takes for each pile

takes-lists = a number of objects in that pile's own list (for the piles in order: { $lists })
no-move-per-pile = Every pile is smaller than its own smallest take. So the last move is already made.
theory-runs-of-lists = Any take can be answered so that the two make that pile's smallest take plus its largest. So divide a pile by that sum. Its value is how many times its smallest take fits into the remainder: sizes with one value are either too near or too far apart for one move.
