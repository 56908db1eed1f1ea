## What was found

formula-proved = The player to move loses exactly when { $condition }. This is proved for every size.
formula-proved-never = No start is a loss for the player to move. This is proved for every size.
formula-proved-always = Every start is a loss for the player to move. This is proved for every size.
formula-proved-unworded = It is proved which starts lose, at every size, but no short condition describes them.
formula-pattern = With piles of up to { $largest }, the player to move loses exactly when { $condition }. This is only a pattern, and is not proved.
formula-none = No formula was found, and no short pattern.
formula-scope = Only the starts with { $condition } are meant.
formula-first-losses = The first losing starts are { $starts }
formula-no-small-losses = No small start is a loss.
formula-grundy = A pile of n has the value { $value }.
formula-only-seen = The pattern fits every start that was tried, but a larger one may break it. It is never used to decide a position.
formula-reach = A proof needs rules made of sums, constant multiples and comparisons, a game that always ends, and losses that follow a pattern in the digits of the piles.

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
proof-ending = Every game ends, because every move lowers the number “{ $quantity }”, which cannot fall for ever while the game goes on.
proof-ending-in-order = Every game ends, because every move lowers one of these numbers and raises none that stands before it: { $quantities }. None of them can fall for ever while the game goes on.
proof-kernel = The set is the kernel of the game's graph. No move leads from the set into the set, and from every position outside it some move leads into it. Where the game is over, the set holds just the lost positions. So a player who always moves into the set wins.
proof-automaton = This was checked for all sizes at once, by an automaton that reads the numbers digit by digit in base { $base }. Its number of states is { $states }.
proof-automaton-fibonacci = This was checked for all sizes at once, by an automaton that reads the numbers digit by digit, written as sums of Fibonacci numbers. Its number of states is { $states }.
proof-values = These values are right by induction. Every move leaves smaller piles, and the value given to each size is the least that none of its moves leads to.
proof-fraction = A move takes from 1 to f(n) = { $size } / { $divisor }, rounded down. Where f grows, a pile has the value f(n). Any other pile has the value of the first size out of its reach, n − f(n) − 1 (Levine's theorem).
proof-period = From size { $start } on, the values repeat with period { $length }. They were seen to repeat for so long that the moves of every larger pile only meet values that repeat.
proof-congruence = The value depends only on a remainder. No move keeps it, and each lower value is one move away.
proof-each-pile = Each pile has takes of its own. Its values follow from a remainder or from a proven period.
proof-misere = Here the last move loses. In a subtraction game that changes only the positions in which no value is above 1: those lose when the number of 1s is odd.

## A position that a formula has decided

proof-used = The service has found the set of the losing positions, and proved it for every size.
proof-position-inside = This position is in the set, so every move leads out of it.
proof-position-outside = This position is not in the set, so some move leads into it.
proof-values-used = These values follow a formula, which the service has proved for every size.
proof-region = No move leaves the positions that are meant, so the proof needs no others.
proof-used-in-a-region = Play can never take this position's small piles past a bound. The service has found the set of the losing positions within that bound, and proved it for every size of the other piles.
