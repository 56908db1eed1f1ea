## Titles

title-bachet = Bachet's game
title-fort-boyard = Fort Boyard
title-nim = Nim
title-kayles = Kayles
title-dawsons-chess = Dawson's chess
title-dawsons-kayles = Dawson's Kayles
title-grundy = Grundy's game
title-lasker = Lasker's Nim
title-wythoff = Wythoff's game
title-euclid = The game of Euclid
title-fibonacci-nim = Fibonacci Nim
title-moore = Moore's Nim
title-staircase = Staircase Nim

## Nim, and the games that come down to it

nim-rules = Each move takes any number of objects from one pile. The player who makes the last move wins.
nim-rule = The nim-sum (digit sum), written ⊕, adds numbers in binary without carrying. Every move changes it, and when it is not 0 some move makes it 0. So the position is a loss just when it is 0.
nim-rule-misere = The nim-sum (digit sum), written ⊕, adds numbers in binary without carrying. While some number is over 1, the position is a loss just when that sum is 0. Once none is, the players can only take turns to remove ones, so it is a loss just when the sum is 1.

## Octal games

octal-rows = Think of each pile as a row: taking from inside it leaves two rows.
can-split-unequally = split a pile into two unequal ones
can-octal-whole = take a whole row of { $objects }
can-octal-end = take { $objects } from the end of a longer row
can-octal-whole-or-end = take { $objects } from the end of a row
can-octal-inside = take { $objects } from inside a row
can-octal-whole-or-inside = take { $objects }, as a whole row or from inside one
can-octal-end-or-inside = take { $objects } from anywhere in a longer row
can-octal-anywhere = take { $objects } from anywhere in a row
period-of-splits = From size { $start } on, the values repeat with period { $length }. That was checked for sizes more than twice as large as the end of the first period. Beyond that, the larger part of any split lies where the values repeat, so they go on repeating for ever (Guy and Smith's theorem).

## Wythoff's game

can-wythoff = take any number from one of the two piles, or the same number from both
wythoff-theory = A move keeps one pile, or keeps the difference of the piles. So no two losses share a size or a difference. Build them in turn: for each difference d, begin with the least size not yet used. That size is always d × φ rounded down, where φ = 1.618… is the golden ratio.
wythoff-misere = In misère play only the two smallest pairs differ.
wythoff-pairs = These golden pairs begin: { $pairs }…
wythoff-is-pair = The difference is { $b } − { $a } = { $d }, and its pair is { $pair }: just these piles.
wythoff-no-pair = The difference is { $b } − { $a } = { $d }, and its pair is { $pair }, which these piles are not.
wythoff-after = One move reaches the pair { $pair }, whose difference is { $b } − { $a } = { $d }.

## The game of Euclid

can-euclid = take from one of the two piles a positive multiple of the other; once a pile is empty there is no move
euclid-theory = Compare the ratio of the larger pile b to the smaller pile a with the golden ratio, 1.618…. Below it there is just one move, and that leads above it. From above it, some move leads below it or ends the game well. So unequal piles lose just when their ratio is below it, which in whole numbers is b × (b − a) < a × a.
euclid-misere = In misère play only the very end differs: equal piles lose, since their one move is the last.
euclid-below = For { $a } and { $b }: { $b } × ({ $b } − { $a }) = { $left }, which is less than { $a } × { $a } = { $right }. So those piles lose.
euclid-above = For { $a } and { $b }: { $b } × ({ $b } − { $a }) = { $left }, which is more than { $a } × { $a } = { $right }. So those piles win.
euclid-equal-wins = Two piles of { $a } win, since one can be taken whole.
euclid-equal-loses = Two piles of { $a } lose, since one must be taken whole.
euclid-empty = Leaving { $a } and { $b } ends the game.

## Fibonacci Nim

can-fibonacci = take at least one object from the pile, and at most the limit
fibonacci-limit = The game remembers the limit: at first all but one, and then twice the last take.
fibonacci-theory = Write the pile as a sum of Fibonacci numbers (1, 2, 3, 5, 8…), always taking the largest that fits. This is its Zeckendorf sum, and each term of it is over twice the one before. So whoever takes the least term leaves the next out of the opponent's reach; and after any smaller take the new least term is within reach. The position is a loss just when the least term is over the limit.
fibonacci-misere = In misère play, set one object aside for the opponent, and play for the rest.
fibonacci-in-reach = { $size } = { $sum }. The least term, { $least }, is within the limit of { $limit }.
fibonacci-out-of-reach = { $size } = { $sum }. The least term, { $least }, is over the limit of { $limit }.
fibonacci-together = Taking it would win. So does taking the lowest terms together, { $sum } = { $take }, since that too leaves nothing within reach, and it brings the end nearer.
fibonacci-take = Take { $take }, and look again.
fibonacci-nothing = Nothing is left to play for.

## Lasker's Nim

can-take-any = take any number of objects from a pile
lasker-theory = Each pile plays like a Nim pile, whose size is called its Grundy value. Splitting 3 into 1 and 2 gives the value 1 ⊕ 2 = 3, so a pile of 3 is worth 4, and then a pile of 4 is worth 3. The same happens with 7 and 8, and in every four sizes; the other piles are worth their size.
lasker-values = The piles { $sizes } have the nim-sum { $values } = { $sum }.
lasker-after = One move leaves { $sizes }, with { $values } = { $sum }.

## Staircase Nim

can-staircase = move any number from a pile to the one before it; the first pile is the ground, where objects stay
staircase-theory = Only the even steps count: piles 2, 4, 6 and so on. Whatever the opponent moves onto one of them, you can move on down, which changes nothing. What is moved off one is as good as taken. So this is Nim on the even steps.
staircase-values = The even steps have the nim-sum { $sizes } = { $sum }.
staircase-move = Move { $count } from pile { $from } to pile { $to }, and look again.

## Moore's Nim

can-moore = take any numbers from at least one pile and at most { $k }
moore-theory = Write the piles in binary, and count the ones in each column. In the highest column that it touches, a move removes from 1 to { $k } ones, so it cannot lead from counts that are all multiples of { $modulus } to such counts again. From any other position a move can mend every column, from the highest down. So the position is a loss just when every count is a multiple of { $modulus }.
moore-misere = Misère play differs once no pile is over 1: then the loss is a count that leaves remainder 1 when divided by { $modulus }.
moore-row = { $digits } = { $size }
moore-more-rows = …and { $count } more
moore-counts = The counts of ones, from the highest column: { $counts }.
moore-after = One move makes them { $counts }.

## What a move of an octal game takes

octal-one = one object
octal-neighbours = { $count } neighbouring objects
octal-no-moves = This game has no move.

## Stories

story-bachet = This is Bachet's game, from a book of puzzles of 1612.
story-fort-boyard = This is the game of sticks from the show Fort Boyard.
story-nim = This is Nim.
story-kayles = This is Kayles, a game of skittles. Each pile is a row of pins. A move knocks down one pin, or two that stand side by side. A gap in a row leaves two rows.
story-dawsons-kayles = This is Dawson's Kayles. Each pile is a row of pins. A move knocks down two pins that stand side by side. A gap in a row leaves two rows.
story-dawsons-chess = This is Dawson's chess, first played with pawns. Each pile is a row of squares. A move takes one square together with its neighbours. A gap in a row leaves two rows.
story-grundy = This is Grundy's game, played with heaps of coins.
story-lasker = This is Lasker's Nim, invented by the chess champion.
story-wythoff = This is Wythoff's game. It is also told of a queen that moves towards a corner of a chessboard.
story-euclid = This is the game of Euclid, which follows the steps of Euclid's algorithm.
story-fibonacci-nim = This is Fibonacci Nim, in which each take limits the next.
story-moore = This is Moore's Nim, in which a move may take from several piles.
story-staircase = This is Staircase Nim: the piles are coins on the steps of a staircase.

## When a start loses. Each completes formula-proved, and each $numbers is a numbers-….

numbers-piles = the piles
numbers-remainders = the piles' remainders when divided by { $modulus }
numbers-values = the piles' Grundy values
two-equal-piles = the two piles are equal
two-equal-remainders = the two piles leave the same remainder when divided by { $modulus }
two-equal-values = the two piles have the same Grundy value
nim-sum-loses = the nim-sum (digit sum) of { $numbers } is 0
nim-sum-loses-misere = the nim-sum (digit sum) of { $numbers } is 0 and one of them is 2 or more, or else none of them is over 1 and an odd number of them are 1
wythoff-loses = the smaller pile is d × φ rounded down, where d is the difference of the piles and φ = 1.618… is the golden ratio
wythoff-loses-misere = the piles are 0 and 1, or 2 and 2, or else their difference d is 2 or more and the smaller is d × φ rounded down, where φ = 1.618… is the golden ratio
euclid-loses = a pile is empty, or the piles differ and the larger is less than φ times the smaller, where φ = 1.618… is the golden ratio
euclid-loses-misere = no pile is empty and the larger is less than φ times the smaller, where φ = 1.618… is the golden ratio
staircase-loses = the piles on the even steps (2, 4, 6…) have the nim-sum (digit sum) 0
staircase-loses-misere = the piles on the even steps (2, 4, 6…) are a loss in misère Nim
moore-loses = the number of ones in every binary column of the piles is a multiple of { $modulus }
moore-loses-misere = some pile is over 1 and the number of ones in every binary column is a multiple of { $modulus }, or else no pile is over 1 and the total leaves the remainder 1 when divided by { $modulus }
