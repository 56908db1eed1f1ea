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

## Games of a fixed length

fixed-length = Skill plays no part: every game from here lasts { $moves } { PLURAL($moves) ->
        [one] move
       *[other] moves
    }.
fixed-piles-grow = Each move raises the number of piles by { $by }. It is { $now } now and { $end } at the end, and { $difference }.
fixed-piles-fall = Each move lowers the number of piles by { $by }. It is { $now } now and { $end } at the end, and { $difference }.
fixed-total-grow = Each move raises the total by { $by }. It is { $now } now and { $end } at the end, and { $difference }.
fixed-total-fall = Each move lowers the total by { $by }. It is { $now } now and { $end } at the end, and { $difference }.
fixed-odd = Since { $moves } is odd, the last move falls to the player who moves now.
fixed-even = Since { $moves } is even, the last move falls to the opponent.
fixed-last-wins = That move wins.
fixed-last-loses = That move loses.
fixed-win = So { $position } is a win. Any move will do: for one, { $action }.
fixed-loss = So { $position } is a loss. No move is better than another: for one, { $action }.

## Answering so that two moves make the same sum

pairing-win-adding = Move to { $sizes }: whatever the opponent adds, add so that the two moves make { $sum }.
pairing-win-taking = Move to { $sizes }: whatever the opponent takes, take so that the two moves make { $sum }.
pairing-loss-adding = The opponent keeps you on { $sizes }: whatever you add, they add so that the two moves make { $sum }.
pairing-loss-taking = The opponent keeps you on { $sizes }: whatever you take, they take so that the two moves make { $sum }.
pairing-reaches = No move from { $last } wins, and the answer to it reaches { $goal } and wins.
pairing-traps = From { $last }, every move loses at once.

## A short rule for the losing positions

rule-to-keep = The rule is to leave a position in which { $condition }. While the game goes on, these are just the losing positions. That is proved for every size.
rule-of-starts = The player who begins loses exactly when { $condition }. That is proved for every size.
rule-proved-never = With this number of piles, the player who begins wins, unless the game is already over. That is proved for every size.
rule-proved-always = With this number of piles, the player who begins loses, unless the game is already over. That is proved for every size.
rule-seen-never = With piles of up to { $largest }, the player who begins never loses. This is only a pattern, and is not proved.
rule-seen-always = With piles of up to { $largest }, the player who begins always loses. This is only a pattern, and is not proved.
rule-no-empty-pile = Positions with an empty pile are left aside.

## Where there is no rule

losses-whole = In order, the losing positions that play can reach from here are: { $positions }
losses-examples = In one game with best play, the loser faces these positions: { $positions }
losses-smallest = In order, the smallest losing positions are: { $positions }
losses-none = There are too many positions to list.
values-losing = So the losing sizes among them are: { $sizes }
level-must-lose = Every move loses at once: { $positions }
level-loss-at-once = After any move, the opponent wins at once: { $positions }
