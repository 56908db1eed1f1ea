## Graphs

picture-title = A game graph and its kernel
picture-title-unsolved = A game graph
picture-kernel = in the kernel
picture-no-kernel = in a kernel (this graph has none)
picture-no-kernel-found = in a kernel (none was found before the search stopped)
picture-draw = a draw
picture-best-move = the best move: the fastest win, or the longest resistance
picture-move = another move
picture-captions = win, loss: for the player to move; g: the Grundy value
picture-misere = Misère play: a player who cannot move wins.
picture-dot-legend = Double outline: in the first kernel. Dashed: a draw. Thick arrow: the best move.

## The sizes of one pile

table-title = The number line with its losing sizes
table-rules = Rules: { $rules }
table-period = Period in normal play: { $length }, from size { $start }
table-no-period = Period in normal play: none proven
table-brackets = A size in brackets loses for the player to move.
table-frames = Yellow, in a thick frame: the player to move loses. Below each size: its Grundy value.
table-size = size
table-value = grundy
picture-kernel-of = in kernel { $number } of { $count }
picture-kernel-of-found = in kernel { $number } of at least { $count }
