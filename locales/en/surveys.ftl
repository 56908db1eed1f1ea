## What is asked

asked-piles = The piles may have these sizes: { $piles }.
asked-sorted = No pile may be larger than the next.
asked-win = The first player must have a winning strategy.
asked-loss = The second player must have a winning strategy.
asked-draw = Neither player may have a winning strategy.
asked-length = With best play, the number of moves by both players must be { $length }.
asked-poor-move = The first player must have a move after which the second wins at once.

## What is found

theory-poor-move = Here the first player need not play well. Find the positions that are won in one move, and then the starts from which some move leads to one of them.
survey-levels = Working back from the end, for each size of the pile that varies:
survey-found = The starts that fit ({ $count } in all): { $starts }
survey-nothing = No start fits.
survey-touches-an-end = A start that fits lies at the end of a range, so there may be more beyond it.
picked-all = These fit: { $answer }
picked-any = Any of these will do: { $answer }
picked-least = The least that fits: { $answer }
picked-greatest = The greatest that fits: { $answer }
picked-two-least = The two least that fit: { $answer }
picked-two-greatest = The two greatest that fit: { $answer }
picked-least-and-greatest = The least and the greatest that fit: { $answer }
picked-count = The number of starts that fit: { $answer }
picked-sum = The sum of the sizes that fit: { $answer }

## The strip or grid

chart-title = Who wins from each start
chart-win = W
chart-loss = L
chart-draw = D
chart-strip = The numbers above are the sizes of pile { $across }.
chart-grid = Pile { $down } varies down the rows, and pile { $across } along them.
chart-letters = For the first player: W a win, L a loss, D a draw; then the number of moves.
chart-signs = A dot is a start that is skipped, and ? is one past the horizon.
chart-brackets = Those in brackets fit.
chart-frames = Yellow squares are losses. Those with a thick frame fit.

## The matches as a rule

matches-even = These are the even numbers from { $least } to { $greatest }.
matches-odd = These are the odd numbers from { $least } to { $greatest }.
matches-multiples = These are the multiples of { $modulus } from { $least } to { $greatest }.
matches-remainders = These are the numbers from { $least } to { $greatest } with the remainder { $remainders } when divided by { $modulus }.

## Short games. A name is always the subject of its clause, and a capital is added where it is needed.

name-first = the first player
name-second = the second player
name-exam-first = Petya
name-exam-second = Vanya
asked-exactly = The starts must be like this. { $wins }.
wins-with-first-move = { $winner } wins with the first move
wins-with-second-move = { $winner } can force a win with the second move, but not with the first
wins-with-later-move = { $winner } can force a win within { $moves } { PLURAL($moves) ->
        [one] move
       *[other] moves
    } of their own, but no sooner
race-won-at-once = Let S be the size of the pile that varies. The strongest move wins at once when { $inequality }, that is, when { $solved }.
race-poor-move = { $first } need not play well, so let both players make their strongest moves. Then { $second } needs { $inequality }, that is, { $solved }.
race-every-move = Even the weakest move leaves such a pile when { $inequality }, that is, when { $solved }. If { $first } cannot win at once there, { $second } does.
play-start = Suppose that the game starts from { $start }.
play-since = { $position }, as { $reason }
play-wins = { $player } wins by moving to { $win }.
play-moves = { $player } moves to { $answer }.
play-poor = { $first } moves to { $reply }. Then { $second } wins by moving to { $win }.
play-can-reach = { $loser } can move to { $replies }.
play-all-answered = Wherever { $loser } moves, { $winner } wins at once: { $wins }.
play-case = From { $reply }, { $winner } moves to { $answer }.
play-case-won = From { $reply }, { $winner } wins by moving to { $win }.
play-case-lost = The move to { $reply } loses at once.
