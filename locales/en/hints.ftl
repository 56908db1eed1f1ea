## The idea, where to look, and the move. The first two hold no number that could be part of the move.

hint-same-sum = Whatever the opponent does, you can answer so that the two moves always add up to the same amount. Work back from the end in such pairs of moves.
hint-losing-sizes = Work up from the empty pile, and mark the losing sizes: those from which no move leads to a marked one. Then leave such a size.
hint-nim = Write the piles in binary. Try to leave an even number of ones in every column.
hint-values = Work out the Grundy value of each pile, and write the values in binary. Try to leave an even number of ones in every column.
hint-fixed-length = Count how many moves are left. Does that depend on how anyone plays?
hint-rule = Try to leave a position in which { $condition }.
hint-backwards = Work backwards from the end. A position loses if every move from it lets the opponent win, so try to leave such a position.
hint-of-wythoff = List the small losing pairs. No two of them share a size or a difference.
hint-of-euclid = Compare the ratio of the piles with the golden ratio. Piles that are close in size leave a player no choice.
hint-of-fibonacci-nim = Write the pile as a sum of Fibonacci numbers, always taking the largest that fits.
hint-of-lasker = Each pile plays like a Nim pile of nearly its size. Work out the first values, and then play Nim with them.
hint-of-moore = Write the piles in binary, and count the ones in each column. Which counts can no move keep?
hint-of-staircase = Only every other step counts. On those steps, the game is Nim.
hint-look-lost = Against best play every move loses here. Look for one that keeps the game going, and hope for a mistake.
hint-look-drawn = No move wins here. Look for one after which the opponent cannot win either.
hint-look-at-pile = There is a winning move in pile { $pile }.
hint-look-at-piles = There is a winning move that changes piles { $numbers }.
hint-look-at-several = There is a winning move that changes more than one pile.
hint-look-at-remainder = There is a winning move. Add the smallest take to the largest, divide the pile by that sum, and look at the remainder.
hint-look-at-each = There is a winning move. For each move that you have, ask whether the opponent then has a good answer.
hint-move-win = A winning move: { $action }.
hint-move-loss = No move wins, but try this: { $action }.
hint-move-draw = This keeps the draw: { $action }.
