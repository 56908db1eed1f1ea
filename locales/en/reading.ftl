### Words that are read in typed answers, whatever the language of the reply.
###
### Commas separate them. Case, accents, apostrophes and hyphens make no difference, and the longest phrase wins.
### A star ends a stem. A word of six letters or more may be typed with one slip.

## Words of every part

read-filler =
    a, an, the, is, are, am, be, it, its, it is, this, that, thats, that is, this is, there, theres, here, heres, for,
    will, would, should, must, can, do, does, has, have, need, needs, going, gonna, just, only, the only one, also,
    too, always, still, definitely, surely, certainly, obviously, clearly, sadly, unfortunately, of course, at all,
    answer, ans, my, our, your, his, her, their, correct, right answer, final, result, solution, best, optimal,
    possible, good, such, exist, exists, available, game, case, in this case, in this game, in this position, i think,
    i think that, i believe, i say, id say, i would say, in my opinion, please, pls, plz, thanks, thank you, thx, sir,
    miss, teacher, dear, hello, hi, yes, yeah, yep, ok, okay, well, sorry, lol, with best play, with perfect play,
    with optimal play, with correct play, if they play perfectly, if they play well, if they play right,
    if they play correctly, if they play optimally, if i play perfectly, if i play well, if i play right,
    if i play correctly, if i play optimally, if you play perfectly, if you play well, if you play right,
    if you play correctly, if you play optimally, if both play perfectly, if both play well, if both play optimally,
    if played right, if played correctly, if played perfectly, eg, e.g., for example, for instance, ie, i.e., namely,
    anyway, either way, leads to, lead to
# Skipped, with the comma before them.
read-relative = who
read-me = i, im, id, ill, ive, me, we, us, you, u, youll, youd, youre
read-opponent = opponent, opponents, other player, other person, other side, other one, the other, computer
read-they = they, them, he, him, she, theyll
read-win = win, wins, winning, winner, won, winnable, victory, wn, wni, winn, winz, wim, N-position, N-pos, N-positions
read-loss =
    loss, losses, lose, loses, losing, loser, lost, loose, looses, loosing, looser, los, lsoe, loos, lossing, defeat,
    unwinnable, P-position, P-pos, P-positions
read-draw = draw, drawn, tie
read-no = no, none, nope, nothing, nil, neither, non, isnt one, isnt any, arent any, not one, no one, ∅, n/a
read-not = not, cant, cannot, wont, dont, doesnt, isnt, arent, couldnt, wouldnt, never, impossible, unable
read-and = and, as well as, as is, as are, as does, as do
read-or = or, alternatively
read-if = if, when, provided
read-so = so, so that, therefore, thus, hence, meaning, which means, that means, this means, in order
# These part two clauses, as a comma does.
read-which = which
# The working before these is not marked.
read-label = answer:, ans:, answer is, answer =, ans =, answer -, conclusion:
# These open a reason, which is not marked.
read-because = because, cause, cuz, coz, cos, bc, bcs, b/c, since, as, due to, reason, proof, explanation
# These tell how play goes on.
read-then = then, after that, afterwards, from then on
read-whatever = whatever, no matter, regardless, doesnt matter
read-but = but, though, although, however
read-except = except, except for, unless, apart from, other than, excluding, save for
# These take back what came before them.
read-correction = wait, oops, i mean, i meant, scratch that, never mind, nvm, jk, kidding, joking, instead, rather
# An answer with one of these before its reason is left to the teacher.
read-doubt =
    maybe, perhaps, probably, possibly, might, may, could, guess, guessing, dunno, idk, unsure, not sure, dont know,
    no idea, no clue, depends, sometimes, not always, not necessarily, actually, wrong, incorrect, bad, mistake,
    fails, some, others, something, about, around, roughly, ish, at least, at most, more, less, fewer, twice, half,
    pairs, dozen, hundred, thousand, million, etc
read-numbers =
    zero = 0, nought = 0, one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9,
    ten = 10, eleven = 11, twelve = 12, thirteen = 13, fourteen = 14, fifteen = 15, sixteen = 16, seventeen = 17,
    eighteen = 18, nineteen = 19, twenty = 20, thirty = 30, forty = 40, fifty = 50, sixty = 60, seventy = 70,
    eighty = 80, ninety = 90, fours = 4, threes = 3, fives = 5, single = 1
# A word that begins with a stem may have a slip in the stem if it has one of these endings.
read-endings = { "" }

## Clauses beside an answer

read-fact-filler =
    of, by, to, in, both, all, number, numbers, now, get, gets, stay, stays, keep, keeps, exactly, already, each other
read-position = position, positions, pos, state
read-quantity = nim sum, nimsum, digit sum, xor sum, nimber, grundy, grundy value, grundy number
read-strategy =
    copy, copies, copying, mirror, mirrors, mirroring, symmetry, symmetric, symmetrical, symmetrically, pairing,
    imitate, complement

## Who wins

read-first-player =
    first player, 1st player, player 1, player one, p1, next player, player to move, current player, starting player,
    starter, whoever starts, who starts, whoever goes first, whoever moves first, goes first, go first, going first,
    moves first, move first, moving first, plays first, first person, first mover, Petya, Petia, Petja, player I
read-second-player =
    second player, 2nd player, player 2, player two, p2, previous player, goes second, go second, going second,
    moves second, move second, moving second, plays second, whoever goes second, whoever moves second, second person,
    second mover, Vanya, Vania, Vanja, player II
# These name a player only in a verdict; in a move they name a pile.
read-first-mover = first, 1st, frist, fist, firts
read-second-mover = second, 2nd, II
# These are a verdict only where they stand alone.
read-win-initial = N, W
read-loss-initial = P, L
read-chance = chance, chances, hope
read-status-filler =
    player, players, person, one, position, pos, state, status, strategy, force, forced, guaranteed, sure, way, to,
    able, get, gets, by, in, of, now, first move, every time, on, with, within, second move, 2nd move, third move,
    second turn, at once, immediately, easily, whatever the first player does, no matter what the first player does,
    whatever Petya does, first or second move, easy
# These begin a reason after a verdict.
read-status-reason =
    by taking, if i take, if you take, if they take, if we take, by leaving, by symmetry, using symmetry,
    with symmetry, by copying, by mirroring, by pairing, by parity, by adding, by doubling, by splitting, by moving,
    by making, by always making, by always taking, by always leaving, by keeping

## Moves

read-move = move, moves, turn, play, option, options, way, ways, strategy, round
read-move-filler =
    number, away, by, out, up, exactly, now, first move, first turn, to start, start by, begin by, start with,
    of them, either, player, want, get, make a, works, work, position, on, make the piles equal, make them equal,
    equalise the piles, equalize the piles, even out the piles, round down, rounding down, rounded down, round up,
    rounding up, rounded up, adjacent, neighbouring, very
read-take =
    take, takes, taking, took, taken, tke, tak, tkae, teke, taek, takr, remove, removes, removing, pick, picks,
    picking, pick up, grab, grabs, subtract, draw out, pull, eat, reduce, reducing, lower, cut, decrease, knock,
    knocks, knocking, knock down, knock over, knock out, hit, bowl, cross out, change
read-add = add, adds, adding, put, increase, increases, increasing, count up
read-scale =
    double = 2, doubles = 2, doubling = 2, doubled = 2, triple = 3, triples = 3, tripling = 3, treble = 3,
    quadruple = 4
read-halve = halve, halves, halving, halved, half, in half
# Also for splitting a pile.
read-divide = divide, divides, dividing, divided, div, split, splits, splitting, break, breaks, breaking
read-divide-sign = /, ÷
read-factor = twice = 2
# After a number that is a factor.
read-fold = fold
# Of a row.
read-edge = end, ends, edge, side, left end, right end, one end, either end, outer
read-objects =
    object, objects, stone, stones, stick, sticks, match, matches, matchstick, matchsticks, coin, coins, counter,
    counters, token, tokens, pebble, pebbles, item, items, piece, pieces, chip, chips, rock, rocks, bean, beans,
    marble, marbles, pin, pins, skittle, skittles, square, squares
# Any one word after these is taken for the name of the objects.
read-classifier = { "" }
read-everything = all, everything, whole, entire, rest
read-from = from, form, frm, fom, in, out of, off, off of
read-with = of, with, that has, which has, having, containing, of size, with size, size, where
read-pile = { "" }
# A number before these may be a size: "the 3 pile". Before those of read-pile it is the number of the pile.
read-pile-after-size = pile, piles, heap, heaps, row, rows, stack, stacks, group, plie, piel, pil
read-ordinals =
    first = 1, frist = 1, leftmost = 1, second = 2, third = 3, thrid = 3, fourth = 4, fifth = 5, sixth = 6,
    seventh = 7, eighth = 8, ninth = 9, tenth = 10
read-ordinal-ending = st, nd, rd, th
read-last = last, rightmost
read-middle = middle, centre, center, central
read-biggest = biggest, bigger, big, largest, larger, large, greatest, greater
read-smallest = smallest, smaller, small, little, littlest
read-any = any, any one, any of, either one, either pile, whichever
read-each = each, every, both
read-leave =
    leave, leaves, leaving, left, left with, remain, remains, remaining, make, makes, making, make it, to make,
    to get, to get to, get to, go to, move to, getting, giving, gives, reach, become, becomes, down to, bring it to,
    new position, end up with, ending with, say, count to, go up to, go down to, get down to, get it to
read-to = to, into
read-times = x, times, multiply, multiplies, multiplying, multiplied
read-minus = minus

## Digit sums

read-sum-filler =
    nim, nimsum, sum, digit, digital, nimber, value, total, grundy, of, of the piles, s, x, g, n, get, got, gives,
    comes to, xor sum, the xor, xor is, in
read-equals = equals, equal, equal to, which equals
read-plus = plus
read-xor = xor
read-binary = binary, bin, base 2, base two, 0b, b, ₂, _2, (2)
read-decimal = decimal, dec, denary, base 10, base ten, ₁₀, _10

## Grundy values

read-values-filler =
    g, sg, grundy, sprague, nim, nimber, nimbers, value, values, number, numbers, sequence, pattern, in order,
    respectively, get, got, they, of
read-repeating = repeat, repeats, repeating, repeated, recurring, over and over, periodic, periodically, cycle, cycles

## Rules and sets of sizes

read-rule-filler =
    number, numbers, size, sizes, ones, one that, those, these, values, starts, on, at, of, with, in, by, when, if,
    form, list, kernel, give, gives, giving, which, which are, which is, left, safe, cold, where, whenever, only if,
    only when, if and only if, iff, exactly when, exactly if, precisely, as long as, such that, ⇔, ⟺, <=>, must be,
    contain, contains, to each other, of them, value, amount, count, start, starting, initial, starts on, start on,
    player, person, sequence, series, set, pattern, rule, formula, condition, integer, integers, whole, natural,
    non-negative, nonnegative, ℕ, ℤ, belongs to, looks like, evenly, having, being, cases, situations, strategy,
    to move, has to move, left with, faces, facing, each time, every time, bitwise, binary
read-rule-leave = leave, leaves, leaving
read-that-is = ie, i.e., namely, eg, e.g., for example, for instance, such as, like
read-also = also, too, as well, together with, along with, ∧
read-union = ∪, ∨, ||
# These mean "except", but "minus" in "4k without 1".
read-without = without, \, ∖
read-always = always, in every case, in all cases
read-never = never
read-otherwise =
    otherwise, else, or else, rest, others, all others, all the others, all the rest, all other, everything else,
    anything else, in all other cases
read-multiple = multiple, multiples, divisible, mult, mults, divide by, divides by, dividable, can be divided by
# As in "divisible by 2 but not by 4".
read-not-of = not of, not by
read-divides = |, ∣, divides, goes into, is a factor of, is a divisor of
read-times-table = times table, times tables, timestable, x table, table
read-every = goes up in, goes up by, going up in, going up by, up in, steps of, step, adding, increasing by
read-more-than = more than, above, greater than, bigger than, over, larger than
read-less-than = less than, below, under, fewer than, smaller than, short of
read-at-least = at least, no less than
read-between = between
read-and-above = or more, and more, and above, or above, and up, and over, onwards
read-positive = positive, nonzero, non-zero
read-remainder = remainder, remainders, rem, residue, left over
read-divided-by =
    divided, dividing, division, when you divide by, mod, modulo, bmod, pmod, upon division, when you divide it by,
    when you divide them by
read-last-digit = ends in, end in, ending in, ends with, end with, ending with, last digit
read-variable = n, k, x, t, s, m, j, q
read-pile-letter = a, b, c, d, y, z
read-even = even, evens
read-odd = odd, odds, uneven
read-starting-from = from, starting from, starting at, starting with
read-up-to = up to, to, until, till, at most, no more than
read-and-so-on = etc, etc., and so on, and so forth, ⋯

## A rule for several piles

read-parity = parity, parities
read-total = total, sum, altogether, add up to, adds up to
read-difference = difference, differ by, difference between, gap
read-digit-sum = nim sum, nimsum, digit sum, xor sum
read-power = power, powers
read-fibonacci = Fibonacci, fib
read-prime = prime, primes
read-square = square, squares, perfect square, perfect squares
read-piles = piles, heaps, rows, stacks
read-each-pile = all, each, every, everything, anything, ∀
read-both = both
read-some-pile = some, one or more, one or both
read-any-pile = any, either pile, either one, either of
read-neither = neither, none of
read-exactly = exactly
read-other-pile = other, the other, other one, another
read-largest-pile = largest, biggest, larger, bigger
read-smallest-pile = smallest, smaller
read-same = equal, equals, equal to, same, identical, equally large, congruent, congruent to
read-different = different, different from, unequal, differ

## The first cell of a sheet's row of totals

read-summary = total, totals, subtotal, sum, average, averages, avg, mean, median, overall, summary
read-summary-filler = grand, class, group, score, scores, mark, marks, points, of, the, for

## The header of a sheet's column of names

read-name = name, names, full name, pupil, pupils, student, students, learner, name and surname, first and last name
read-given-name = first name, firstname, given name, forename
read-family-name = surname, last name, lastname, family name
read-name-filler = your, the, of, what is, enter, please, pupil's, student's
read-pupil-id = id, id number, idnumber, student id, pupil id, user id, student number, sis user id, username, login
read-email = email, e-mail, mail, email address, e-mail address
read-right-answer = right answer, correct answer
