## What was found

formula-proved = The player to move loses exactly when { $condition }. This is proved for every size.
formula-proved-never = No start is a loss for the player to move. This is proved for every size.
formula-proved-always = Every start is a loss for the player to move. This is proved for every size.
formula-proved-unworded = It is proved which starts lose, at every size, but no short condition describes them.
formula-pattern = With piles of up to { $largest }, the player to move loses exactly when { $condition }. This is only a pattern, and is not proved.
formula-none = No formula was found, and no short pattern.
formula-scope = Only the starts in which { $condition } are meant.
formula-first-losses = The first losing starts are: { $starts }
formula-no-small-losses = No small start is a loss.
formula-only-seen = The pattern fits every start that was tried, but a larger one may break it. It is never used to decide a position.
formula-reach = So the losing positions have to be found one by one, working backwards from the end of the game. A formula may still exist: the service proves only those that follow the digits of the piles, for rules made of sums and comparisons.

## A claim

claim-unreadable = This could not be read as a rule. Write words such as “multiples of 4” or “both even”, or a condition such as n % 4 == 0.
claim-proved = The claim { $claim } is right.
claim-refuted = The claim { $claim } is wrong.
claim-undecided = The claim { $claim } could be neither proved nor refuted.
counterexample-win = It calls { $start } a loss, but the player to move wins there.
counterexample-loss = It leaves out { $start }, where the player to move loses.
counterexample-draw = It calls { $start } a loss, but that is a draw.

## Why it holds

proof-no-moves = No position has a move, so every game ends.
proof-ends = It is proved that every game ends.
proof-ends-by-falling = Every game ends, because every move lowers { $quantity }.
proof-ends-by-rising = Every game ends, because every move raises { $quantity }, and the rules stop that from going on for ever.
proof-kernel = The losing positions are the kernel of the game's graph. No move leads from one of them to another, and from any other position that is not over, some move leads to one. So a player who always leaves one wins.
proof-automaton = A computer checked this for all sizes at once, with an automaton that reads the numbers digit by digit in base { $base }.
proof-automaton-fibonacci = A computer checked this for all sizes at once, with an automaton that reads the numbers as sums of Fibonacci numbers.
proof-values = These values are right by induction: every move leaves smaller piles, and each size has the mex of what its moves lead to.
proof-fraction = A move takes from 1 to f(n) = { $size } / { $divisor }, rounded down. Where f grows, a pile has the value f(n). Any other pile has the value of the first size out of its reach, n − f(n) − 1 (Levine's theorem).
values-beside-others = Beside other piles, more must be known of a pile than who wins it.
values-as-in-normal-play = First suppose that the last move wins.
proof-each-pile = Each pile has takes of its own. Its values follow from a remainder or from a proven period.

## A position that a formula has decided

proof-used = The service has found the set of the losing positions, and proved it for every size.
proof-position-inside = This position is in the set, so every move leads out of it.
proof-position-outside = This position is not in the set, so some move leads into it.
proof-values-used = These values follow a formula, which the service has proved for every size.
proof-region = No move leaves the positions that are meant, so the proof needs no others.
proof-used-in-a-region = Play can never take this position's small piles past a bound. The service has found the set of the losing positions within that bound, and proved it for every size of the other piles.
