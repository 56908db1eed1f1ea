## Words that are read in typed answers, whatever the language of the reply.
## Commas separate them. Case, accents and hyphens make no difference.

read-win = win, wins, winning, won, will win, N-position
read-loss = loss, lose, loses, losing, lost, will lose, P-position
read-draw = draw, drawn, tie
read-first-player = first, 1st, player 1, player one, next player, player to move
read-second-player = second, 2nd, player 2, player two, previous player
read-status-filler = a, the, for, it is, it's, this is, player, position
read-none = none, no, no move, no moves, no winning move, no winning moves, there is none, there are none, there is no winning move, there are no winning moves, nothing, no losing sizes
read-take = take, takes, remove
read-objects = object, objects, stone, stones, stick, sticks, match, matches, coin, coins, counter, counters, token, tokens
read-from = from, in, out of
read-pile = pile, heap, row
read-leaving = leaving, leaves, leave, to leave
read-first = first, 1st
read-second = second, 2nd
read-third = third, 3rd
read-fourth = fourth, 4th
read-fifth = fifth, 5th
read-move-filler = the, number, away
