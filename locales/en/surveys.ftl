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
survey-levels = By the size of the pile that varies:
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
chart-frames = Those with a thick frame fit.
