## Rules. Each can-… completes rules-one-move.

rules-one-move = A move is to { $moves }.
rules-several-moves = A move is one of these: { $moves }.
memory-notation = In a position, what is remembered stands after the bar.
can-split = split a pile in two
end-wins = A player wins by a move after which { $when }.
end-loses = A player loses by a move after which { $when }.
end-else-wins = Otherwise, a player wins by a move after which { $when }.
end-else-loses = Otherwise, a player loses by a move after which { $when }.
stuck-loses = A player who has no move loses.
stuck-wins = A player who has no move wins.
move-to = move to { $position }
move-replace = at pile { $pile }, turn { $old } into { $new }

## Exercises

question-ruleset-one-pile =
    A pile has { $size } { PLURAL($size) ->
        [one] object
       *[other] objects
    }. { $rules } You move first. Is this a win or a loss for you? If it is a win, give a winning move as the position that it leaves, after an arrow: { $size } -> …
question-ruleset = The piles have these sizes: { $sizes }. { $rules } You move first. Is this a win or a loss for you? If it is a win, give a winning move as the sizes of all the piles after it.

## Reasoning backwards

summary-draw = This is a draw: neither side can force a win. To keep it, { $action }.
already-over = In the position { $position } the game has already ended, so no move is left.
theory-backwards = Work backwards from the end. A position is a win for the player to move if some move leads to a loss for the opponent. It is a loss if every move leads to a win for the opponent.
theory-horizon = This game is too large to follow to its end, so only wins within { $moves } moves were sought. Other moves may win later.
level-over-lost = Over, and lost for the player to move: { $positions }
level-over-won = Over, and won for the player to move: { $positions }
level-win-at-once = The player to move wins at once: { $positions }
level-win = The player to move wins, and needs { $moves } { PLURAL($moves) ->
        [one] move
       *[other] moves
    } of their own: { $positions }
level-loss = The player to move loses, and the opponent needs at most { $moves } { PLURAL($moves) ->
        [one] move
       *[other] moves
    }: { $positions }
level-draw = Neither player can force a win: { $positions }
best-win =
    So { $position } is a win: { $action }. With best play the game lasts { $length } { PLURAL($length) ->
        [one] move
       *[other] moves
    }.
best-is-quickest = No other winning move wins sooner.
best-win-of-unknown-length = So { $position } is a win: { $action }.
best-resistance =
    So { $position } is a loss. To hold out longest, { $action }: the game then lasts { $length } { PLURAL($length) ->
        [one] move
       *[other] moves
    }.
best-any = So { $position } is a loss. No move wins; one legal move is to { $action }.
best-draw = So { $position } is a draw. To keep it, { $action }.
tree-of-first = The first player's strategy. Each “if” is a move of the opponent, and after it stands the answer:
tree-of-second = The second player's strategy. Each “if” is a move of the first player, and after it stands the answer:
tree-cut = The other replies are too many to show.
branch-opening = move to { $answer }
branch-opening-wins = move to { $answer }, and win
branch = if { $reply }, then { $answer }
branch-wins = if { $reply }, then { $answer } wins
branch-loses = if { $reply }, that move has lost

## Pile by pile

lead-value-zero = The idea is to leave the value 0.
value-defined = Each size of a pile has a number, its Grundy value. It is the mex of the values that its moves lead to: the least number, from 0 on, that is not among them.
value-of-several = By the Sprague–Grundy theorem, several piles have the nim-sum (digit sum) of their values, written ⊕: add in binary, without carrying.
value-zero-loses = No move keeps the value, and from any value there is a move to each lower one. So the losses are just the positions with value 0.
value-is-zero = Every pile has the value 0.
value-is-constant = Every pile has the value { $values }.
value-is-size = A pile of n has the value n.
value-is-half = The value of a pile of n is half of n, rounded down.
value-is-quotient = The value of a pile of n is n divided by { $run }, rounded down.
value-is-remainder = The value of a pile is its remainder when divided by { $modulus }.
value-is-part-of-remainder = Divide a pile by { $modulus }. Its value is how many times { $run } fits into the remainder.
values-by-remainder = Divide a pile by { $modulus }. For the remainders 0 to { $last }, its value is in turn { $values }.
values-by-k = For any whole number k, from 0 on:
values-count-twos = For these sizes, from 1 on, the value is the number of times that 2 divides the size.
values-count-twos-plus-one = For these sizes, from 1 on, the value is one more than the number of times that 2 divides the size.
values-are-powers-of-two = For these sizes, from 1 on, the value is the largest power of 2 that divides the size.
values-are-odious = After the zeros, these are the odious numbers in order: those with an odd number of ones in binary.
values-except-one = That holds except at { $sizes }, where the value is { $values }.
values-except = That holds except at { $sizes }, where the values are { $values }.
strategy-by-values = Always leave the value 0. Here, turn the pile of { $size } into { $parts }, which has the value { $value }.

## Two roles, and a declared draw

player-first = The first player
player-second = The second player
rules-moves-of = { $player } may: { $moves }.
rules-no-moves-of = { $player } has no move.
can-pass = pass
end-first-wins = The first player wins once { $when }.
end-second-wins = The second player wins once { $when }.
end-draw = The game is a draw once { $when }.
end-else-first-wins = Otherwise, the first player wins once { $when }.
end-else-second-wins = Otherwise, the second player wins once { $when }.
end-else-draw = Otherwise, the game is a draw once { $when }.
state-first-to-move = { $position } [first to move]
state-second-to-move = { $position } [second to move]
summary-role-win = { $winner } is to move, and wins: { $action }.
summary-role-loss = { $winner } wins, whatever the other does now.
summary-role-over = { $winner } has won, and the game is over.
summary-over-draw = The game is over, and it is a draw.
review-of-role = { $player } has moved. { $comment }
theory-marks = Here a player has a great many moves. So only the losing positions were noted, and not how long each game lasts.

## Misère play, pile by pile

tame-theory = Give each size two numbers: its Grundy value, and the value that the same rule gives if a position with no move has 1. Call a size firm if the two are equal, and a swap if they are 0 and 1. Every size that play can reach here was checked to be one or the other, so the game is tame.
tame-rule = In a tame game, play as if the last move won, until your move would leave no firm pile. Then leave the nim-sum 1 in place of 0.
tame-firm-pile = A pile of { $size } has the Grundy value { $value }, and is firm.
tame-swap-pile = A pile of { $size } has the Grundy value { $value }, and is a swap.
tame-some-are-firm = Some pile is firm, so the nim-sum 0 loses. Here the nim-sum is { $sum }.
tame-all-are-swaps = No pile is firm, so the nim-sum 1 loses. Here the nim-sum is { $sum }.
tame-leave-zero = The move below leaves a firm pile, and the nim-sum 0.
tame-leave-one = The move below leaves no firm pile, and the nim-sum 1.
quotient-theory = When the last move loses, the positions of this game fall into { $order } classes, which make up its misère quotient. Positions of one class behave alike beside any other piles. It was proved that no move leads from a losing class to a losing one, and that every other position with a move has one to a losing class.
quotient-period = From size { $start } on, the class of a pile repeats with the period { $length }. That is proved for every size.
quotient-up-to = That holds for any number of piles of up to { $largest }.
quotient-pile-is-like = A pile of { $size } behaves like a pile of { $small }.
quotient-pile-is-nothing = A pile of { $size } behaves as if it were not there.
quotient-like-nothing = Together the piles behave like no pile at all, where the player to move has won.
quotient-like-a-win = Together the piles behave like ({ $piles }), which is a win for the player to move.
quotient-like-a-loss = Together the piles behave like ({ $piles }), which is a loss for the player to move.
quotient-move = The move below leaves piles that behave like ({ $piles }), which is a loss for the opponent.

## A different game in each pile

sum-rules = Each pile has its own game, and a move is made in one of them. The parts of a pile keep its game.
sum-pile = Pile { $first }. { $rules }
sum-piles = Piles { $first } to { $last }. { $rules }
quotient-wins = The piles of this position belong to a winning class.
quotient-loses = The piles of this position belong to a losing class.
sum-of-a-winning-class = The piles of this position belong to a winning class. The move below leaves a losing one.

## What one move does. Each $pile and $eaten is an object-…, and each $source a source-….

objects-numbered = piles { $numbers }
does-split = split { $pile } into { $parts }
does-eat-and-split = throw { $eaten } away and split { $pile } into { $parts }
does-take-inside = take { $take } from the middle of { $source } to leave { $parts }
does-join = join { $piles }
does-shift = move { $count } from { $source } to { $pile }
move-giving = { $action }, which gives { $position }
