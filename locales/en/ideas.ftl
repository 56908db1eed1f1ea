## Taking from piles

lead-classic = The idea is to leave { $losing }…: whatever the opponent takes, take so that the two takes make { $modulus }.
why-classic = Why it works: these sizes are the multiples of { $modulus }. A move takes less than { $modulus }, so it never leads from one of them to another. From any other size, taking the remainder leads to one. The last of them is 0, where the opponent has no move.
why-classic-misere = Why it works: these sizes leave the remainder 1 when divided by { $modulus }. A move takes less than { $modulus }, so it never leads from one of them to another. From any other size, the nearest one below is within reach. The last of them is 1, and the opponent must take that object.
lead-remainders = The idea is to leave a size with the remainder { $remainders } when divided by { $modulus }. These are the losing sizes, however large the pile.
lead-sizes = The idea is to leave one of the losing sizes. In order, they are: { $sizes }
lead-nim = The idea is to write the piles in binary, and to leave an even number of ones in every column. Then their nim-sum (digit sum) is 0.
lead-values = The idea is to give each pile a value, and to write the values in binary. Leave an even number of ones in every column. Then their nim-sum (digit sum) is 0. By the Sprague–Grundy theorem, each pile plays like a Nim pile of its value.
lead-until-the-end = Since the last move loses, the aim changes near the end.
names-congruence = The losing positions are the kernel of the game's graph, and finding them by remainders is the congruence method.
names-positions = In the theory's words, a winning position is an N-position: the next player wins. A losing one is a P-position: the previous player wins.
names-kernel = The losing positions are the kernel of the game's graph.
names-graph = The losing positions are the kernel of the game's graph, and finding them from its end is the graph method.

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
level-must-lose = Every move loses at once: { $positions }
level-loss-at-once = After any move, the opponent wins at once: { $positions }

## A proof by remainders. Each $case and $after is made of the case-… below it.

cases-of-parity = Why it works: look at whether the size is odd or even.
cases-of-remainders = Why it works: look at the remainder when the size is divided by { $modulus }.
cases-of-parities = Why it works: call the piles { $letters }, and look at which are odd.
cases-of-several-remainders = Why it works: call the piles { $letters }, and write down their remainders when divided by { $modulus }.
cases-in-any-order = Their order does not matter.
cases-odd-takes = Every take is odd, so each move turns an even size into an odd one, or an odd size into an even one.
cases-odd-parts = Two odd parts make an even pile, so an odd pile always splits into an odd part and an even one.
cases-conclusion = So a player who has left a losing position can leave one again after every reply, until the game is won.
case-loses = With { $case } you lose: every move leaves { $after }.
case-loses-at-once = With { $case } you lose: every move loses at once.
case-wins = With { $case } you win: { $action }, which leaves { $after }.
case-wins-at-once = With { $case } you win at once: { $action }.
case-remainder = the remainder { $remainders }
case-empty-pile = an empty pile
case-even-size = an even size
case-odd-size = an odd size
case-empty = empty
case-even = even
case-odd = odd

## One pile, by its losing sizes

lead-even = The idea is to leave an even size. The even sizes lose, however large the pile.
lead-odd = The idea is to leave an odd size. The odd sizes lose, however large the pile.
losses-by-hand = To find them, work up from 0. A size loses if no move leads from it to a losing size, so one with no move loses.
losses-by-hand-misere = To find them, work up from 0. A size with no move wins, since the opponent has made the last move. Any other size loses if no move leads from it to a losing size.
losses-found = That gives { $sizes }
why-runs = Why it works: two losing sizes differ by less than { $min } or by more than { $max }, so no move leads from one to another. From any other size that has a move, one of them is within reach.
why-runs-unlimited = Why it works: two losing sizes differ by less than { $min }, so no move leads from one to another. From any other size that has a move, one of them is within reach.
period-of-losses = The longest take is { $longest }, so whether a size loses follows from that many sizes before it. The wins and losses of that many sizes from { $start } on come again from { $again } on, and so must all that follows them. So from size { $start } on, the losses repeat with period { $length }.
working-same-size = { $division }, so this pile plays like a pile of { $same }.
working-losing = The size { $size } is a losing one, so the position is a loss.
working-not-losing = The size { $size } is not a losing one, so the position is a win.

## How the lists are written

levels-in-any-order = The order of the piles does not matter, so each position is written with its smallest pile first.
levels-without-idle-piles = Each position is written with its smallest pile first, and without the piles that have no move.
losses-up-to = The losing sizes up to { $size } are: { $sizes }
