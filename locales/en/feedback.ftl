## Feedback. None of it may give the answer away; only the reveal messages do.

part-status = Status
part-move = Move
part-winning-moves = Winning moves
part-nim-sum = Nim-sum (digit sum)
part-losing-sizes = Losing sizes
feedback-correct = Correct.
feedback-missing = No answer was given.
wrong-status = Not right. Start from the positions where the game ends, and work backwards.
wrong-move = Not right. Check each move: who is better off after it?
wrong-nim-sum = Not right. Find each pile's Grundy value, then add the values in binary without carrying.
wrong-list = Not right. Work backwards from the end of the game, one position at a time.
slip-wrong-convention = Not right. Did you mix up what happens to the player who makes the last move?
slip-gave-remaining = Not right. Did you give what is left in the pile, rather than what is taken?
slip-mod-m = Not right. Did you divide by the largest take, rather than by the next number up?
slip-ignored-limit = Not right. Did you play as if any number of objects could be taken?
slip-illegal-move = Not right. Do the rules allow that move on these piles?
slip-no-winning-move = Not right. Did you check what the opponent can do after your move?
slip-ordinary-sum = Not right. Did you add the values in the ordinary way, with carrying?
unreadable-status = This could not be read, or has two readings. Write just “win” or “loss”.
unreadable-move-one-pile = This could not be read, has two readings, or has numbers that do not agree. Write just the number to take, or “none”.
unreadable-move = This could not be read, has two readings, or has numbers that do not agree. Write one move in the form “take 2 from pile 1”, with the piles counted from the left, or “none”.
unreadable-moves = This could not be read, or has two readings. Write moves in the form “take 2 from pile 1”, with semicolons between them, or “none”.
unreadable-nim-sum = This could not be read, or has two readings. Write a number in the form 12, or 0b1100, or (0, 0, 1, 1) with the lowest digit first.
unreadable-sizes = This could not be read, or has two readings. Write just the sizes, with commas between them, or “none”.
reveal-win = The position is a win.
reveal-loss = The position is a loss.
reveal-move = A winning move is: { $action }.
reveal-no-move = There is no winning move.
reveal-moves = Winning moves ({ $count } in all): { $moves }
reveal-nim-sum = The nim-sum (digit sum) is { $sum }.
reveal-sizes = Losing sizes ({ $count } in all): { $sizes }
reveal-no-sizes = No size from 1 up to this pile loses.
reveal-reply = After your move the opponent wins with this reply: { $action }.
reveal-last-move = Your move is the last of the game, so it loses.
unreadable-position = This could not be read, or has two readings. Write a move as the piles that it leaves, after an arrow, in the form “-> 14, 31”; or “none”. Put semicolons between moves.
reveal-draw = The position is a draw.
reveal-only-draws = After your move the game is a draw.
reveal-some-moves = Some of the winning moves: { $moves }
slip-contradicts-status = Not counted. This does not agree with your own answer about who wins.

## Grundy values, kernels, surveys and whole games

part-grundy-values = Grundy values
part-kernel = Kernel
part-starts = Starting sizes
part-game = Game
part-formula = Formula
wrong = Not right.
slip-kept-faster-wins = Not right. Did you leave out the starts where the game is won sooner?
slip-assumed-best-play = Not right. Did you assume that the first player plays well? Here that move may be a poor one.
found-arc-inside = The arc from { $from } to { $to } lies inside your set.
found-no-arc-into = The vertex { $vertex } is outside your set, and has no arc into it.
found-not-in-graph = { $vertex } is no vertex, or is an end at which the player to move has won.
found-illegal-at = Move { $number } is not allowed.
found-gives-up-at = With move { $number } the first player gives up the win.
found-unfinished = The game is not over after your last move.
unreadable-values = This could not be read. Write the values in order, with commas between them.
unreadable-kernel = This could not be read. Write the names of the vertices with semicolons between them, or “none”.
unreadable-game = This could not be read, or has two readings. Write the moves of both sides in order, with semicolons between them.
unreadable-formula = This could not be read as a rule for all sizes. Write words such as “multiples of 10”, or a condition such as n % 10 == 0. Call one pile n, and several a, b, c…
unreadable-undecided = This rule could be neither proved nor refuted, so the teacher will read it.
unreadable-date = The spreadsheet has turned this answer into a date. Format the cell as text, and type it again.
unreadable-fraction = The spreadsheet has turned this answer into a decimal fraction, and may have dropped a zero. Format the cell as text, or put semicolons between the numbers.
unreadable-not-asked = This part does not apply to this question. Leave it blank.
reveal-answer = A right answer is: { $answer }

## Answers in a key, which the grader must be able to read

typed-win = win
typed-loss = loss
typed-draw = draw
typed-none = none

## The summary of a marked workbook

summary-question = Question
summary-all-questions = All
summary-marked = Marked
summary-errors = Not marked
summary-to-read = To be read by a person
summary-mean = Mean score
summary-title = Summary
summary-worksheet = The worksheet “{ $title }” was marked.
named-slip-wrong-convention = Mixed up who wins on the last move
named-slip-gave-remaining = Gave what is left, not what is taken
named-slip-mod-m = Divided by the largest take
named-slip-ignored-limit = Ignored the limit on a take
named-slip-illegal-move = Made a move that is not allowed
named-slip-no-winning-move = Gave a move where none wins
named-slip-ordinary-sum = Added with carrying
named-slip-contradicts-status = The move contradicts the verdict
named-slip-kept-faster-wins = Kept the faster wins
named-slip-assumed-best-play = Assumed best play, not a poor move

## Where the first slip is

found-wrong-value = The first slip is in the value of size { $size }.
found-values-not-up-to = Give one value for each size from 0 to { $last }, no more and no fewer.
found-right-up-to = Your list is right up to { $size }. The first slip comes after that.
found-wrong-from-the-start = The first slip is at the very start of your list.
found-no-win-at = Move { $number } in your list does not win.
found-does-not-fit = { $start } does not meet the condition. Play the game from there to see why.
found-not-picked = { $start } meets the condition, but is not the one that is asked for.
found-some-missing = What you gave is right, but something is missing.
found-wrong-total = First list the starts that fit, and then work the number out again.

## How an answer is read, before it is handed in

understood = Read as: { $answer }
understood-win = a win for you, who move first
understood-loss = a loss for you, who move first
understood-draw = a draw
understood-no-move = no move wins
understood-either-base = { $decimal }, or { $binary } if this is binary
understood-several = This may mean { $readings }. Write it more exactly.
