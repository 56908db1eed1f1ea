## Illegal moves

illegal-game-over = The game is over: no move is left.
illegal-pile = There is no pile { $pile }. The piles count from 1 to { $count }.
illegal-several-takes = Several moves take { $take } from pile { $pile }. Give the piles after yours, as `to`.
illegal-several-memories = Several moves leave these piles. Give the `memory` after yours too.
illegal-piles = No legal move leaves this.
illegal-take = Taking { $take } from pile { $pile }, which has { $size }, is not allowed.
allowed-nothing = That pile has no move.
allowed-range = The allowed takes there are { $min } to { $max }.
allowed-list = The allowed takes there are: { $takes }

## Comments on the moves of a game

review-wins = This move wins the game.
review-keeps-win = A good move: it keeps the win.
review-keeps-draw = A good move: it keeps the draw.
review-lost-anyway = No move could have saved this position against best play.
review-win-to-draw = This turns a win into a draw. The way to win was to { $action }.
review-win-to-loss = This gives the win to the opponent. The way to win was to { $action }.
review-draw-to-loss = This turns a draw into a loss. The way to keep it was to { $action }.
over-by-clause = The game is over, because { $when }.
over-by-no-move = The game is over, because no move is left.
starts-of-short-games = The range has no end. This part of it holds every start from which a game can end within four moves.
starts-only-the-first = The range has no end, and these are only its first sizes.
