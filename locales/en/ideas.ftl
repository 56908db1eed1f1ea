## Taking from piles

lead-classic = The idea is to leave { $losing }…: whatever the opponent takes, take so that the two takes make { $modulus }.
why-classic = Why it works: these sizes are the multiples of { $modulus }. A move takes less than { $modulus }, so it never leads from one of them to another. From any other size, taking the remainder leads to one. The last of them is 0, where the opponent has no move.
why-classic-misere = Why it works: these sizes leave the remainder 1 when divided by { $modulus }. A move takes less than { $modulus }, so it never leads from one of them to another. From any other size, the nearest one below is within reach. The last of them is 1, and the opponent must take that object.
lead-remainders = The idea is to leave a size with the remainder { $remainders } when divided by { $modulus }. These are the losing sizes, however large the pile.
lead-sizes = The idea is to leave one of the losing sizes. In order, they are: { $sizes }
lead-nim = The idea is to write the piles in binary, and to leave an even number of ones in every column. Then their nim-sum (digit sum) is 0.
lead-values = The idea is to give each pile a value, and to write the values in binary. Leave an even number of ones in every column. Then their nim-sum (digit sum) is 0.
lead-until-the-end = Since the last move loses, the aim changes near the end.
idea-one-pile = The losing sizes are those with the value 0. Every move changes that value, and any other value can be lowered to 0.
names-congruence = In the theory's words, the losing positions are the kernel of the game's graph, and finding them by remainders is the congruence method.
names-graph = In the theory's words, the losing positions are the kernel of the game's graph, and finding them from its end is the graph method.

## The two facts that prove a rule

fact-breaks = Every move from a losing position breaks the rule.
fact-breaks-here = From { $position }, a move can leave { $after }. None of these fits it.
fact-restores = From any other position, some move leads to a losing one.
fact-restores-here = The move from { $position } to { $after } restores the rule.
