## Questions

setting-one-pile = A pile has { $size } { PLURAL($size) ->
        [one] object
       *[other] objects
    }. { $rules } You move first.
setting-many-piles = The piles have these sizes: { $sizes }. { $rules } You move first.
form-take = A move is written as the number taken.
form-pile-and-take = A move is written as “take … from pile …”.
form-piles-left = A move is written as “->” and then the sizes of all the piles after it.
form-order = Keep the piles in their order, and write 0 for one that is empty. If a pile falls into parts, write them in its place, the smallest first.
ask-status = Is this a win or a loss for you?
ask-move = Give a winning move, or write “none”. { $form }
ask-winning-moves = List all the winning moves with semicolons between them, or write “none”. { $form }
ask-nim-sum = Find the nim-sum (digit sum) of the piles' Grundy values.
ask-losing-sizes = List in ascending order the sizes from 1 to { $size } at which the player to move loses, or write “none”.
ask-grundy-values = List in order the Grundy values of the sizes from 0 to { $size }.
ask-kernel = The positions that play can reach are the vertices of a graph, and the moves are its arcs. List the vertices of its kernel, with semicolons between them.
ask-kernel-without-wins = The positions that play can reach are the vertices of a graph, and the moves are its arcs. Leave out any end at which the player to move has won. List the vertices of a kernel, with semicolons between them.
ask-game = Play a whole game for both sides, in which you never give up a win. List its moves with semicolons between them. { $form }
ask-formula-one-pile = At which sizes n of the pile, from 1 on, does the player to move lose? Give a rule for all sizes, in words such as “multiples of 10”, or as a condition such as n % 10 == 0.
ask-formula = From which starts with no empty pile does the player to move lose? Call the piles { $names }. Give a rule for all sizes, as a condition such as (a + b) % 10 == 0, or in words such as “the total is a multiple of 10”.
starts-one-pile = A pile has S objects.
starts-many-piles = The piles have these sizes: { $sizes }.
ask-starts = For which S from { $least } to { $greatest } does the first player lose? List them in ascending order, or write “none”.

## The state exam, in which Петя moves first and Ваня second

exam-either = { $one } or { $other }
exam-one-pile = Petya and Vanya move in turn at a pile of stones, and Petya begins. A move adds { $steps } to the number of stones, or multiplies it by { $factor }. Whoever first makes it { $target } or more wins. At the start there are S stones, 1 ≤ S ≤ { $greatest }.
exam-two-piles = Petya and Vanya move in turn at two piles of stones, and Petya begins. A move chooses one pile, and adds { $steps } to its number of stones or multiplies that by { $factor }. Whoever first makes the total { $target } or more wins. At the start the first pile has { $fixed } stones and the second S, 1 ≤ S ≤ { $greatest }.
exam-shrinking = Petya and Vanya move in turn at a pile of stones, and Petya begins. A move takes { $steps } from the number of stones, or divides it by { $factor } and rounds down. Whoever first makes it { $target } or less wins. At the start there are S stones, S ≥ { $least }.
exam-same-game = The game is the same as in the question before.
exam-quick-loss = Find the least S at which Petya cannot win in one move, and whatever he does, Vanya can win at once.
exam-poor-move = Petya made a poor first move, and Vanya then won at once. Find the least S at which this can happen.
exam-win-with-second-move = Find the two least S at which Petya cannot win in one move, but can win with his second move however Vanya plays. Write them in ascending order.
exam-loss-within-two-moves = Find the least S at which Vanya can win with his first or second move however Petya plays, but cannot be sure of winning with his first.

## For the teacher

warning-repeats = Question { $question }: some pupils share a variant, since the number of different ones is only { $different }.
warning-unbalanced = Question { $question }: wins and losses could not be balanced. Wins: { $wins }, losses: { $losses }.
homework-title = Homework
homework-key = The key
homework-variant = Variant { $number }
homework-question = Question { $number }
homework-points = points: { $points }
homework-by-hand = marked by the teacher

## Solutions by hand

mex-how = Go up from 0. The value of a size is the mex of the values that its moves leave: the least number, from 0 on, that is not among them. So a size with no move has the value 0.
mex-of-parts = Where a move leaves several piles, take the nim-sum (digit sum) of their values, written ⊕: add in binary, without carrying.
mex-go-on = Go on in the same way up to { $last }.
kernel-how = No arc joins two vertices of a kernel, and every other vertex has an arc into it. Build it from the dead ends.
kernel-left-out = Leave out the ends at which the player to move has won: { $vertices }
kernel-dead-ends = A dead end has no arc, so it is in the kernel: { $vertices }
kernel-outside = These have an arc into the kernel, so they are outside it: { $vertices }
kernel-inside = All the arcs of these lead outside the kernel, so they are in it: { $vertices }
kernel-go-on = Go on in the same way.
kernel-undecided = The dead ends do not decide these, so try each of them inside the kernel and outside it: { $vertices }

## A teacher's own material

exam-players = Petya and Vanya move in turn, and Petya begins.
exam-range = Here { $least } ≤ S ≤ { $greatest }.
exam-only-win-with-second-move = Find the S at which Petya cannot win in one move, but can win with his second move however Vanya plays.
setting-graph = A graph has the vertices { $vertices }. Its arcs are: { $arcs }.
setting-vertices = A graph has the vertices { $vertices }, and no arcs.
ask-without-dead-ends = First leave out the vertices from which no arc leads.
ask-kernel-of-graph = List the vertices of a kernel, with semicolons between them, or write “none”.
homework-task = Question { $number } (task { $task })
homework-answer = Answer
homework-pupil = Pupil
warning-long-links = Some links are too long for a QR code, so their handouts have none: { $count } in all. Send the links themselves, or set fewer or shorter questions.
homework-scan = Scan this to answer on your phone.

## The marks

decimal-sign = .
marks-title = Marks
marks-total = Total
marks-out-of = { $earned } of { $points }
marks-missing = nothing handed in
marks-by-hand = Your teacher marks this.
marks-to-read = A question mark means that you should read the answer yourself. It is on the pupil's slip, and has earned nothing yet.
marks-unmatched = This name fits no pupil of the class, or several, so its answers are not marked.
marks-absent-columns = The sheet has no column for these answers, so they count as blank: { $columns }.
marks-no-codes = No code was found. A pupil's code begins with BT1.
returned-code = The code { $code }
returned-row = Row { $number }
rejected-damaged = { $what } is cut short or changed. Ask the pupil to send it again.
rejected-other-homework = { $what } is of another homework.
rejected-other-class = { $what } was made for a pupil who is not in the list, or who has another name or variant there.
rejected-no-name = { $what } has answers, but no name.
rejected-too-many-cells = { $what } has more cells than the header. Put quotes around any cell that holds the separator.
size-of-the-pile = The size of the pile is { $size }.
marks-undecided = not yet decided
marks-awarded = Your teacher set these points.
marks-not-final = These marks are not final. Matters left to decide: { $count }.
marks-several-papers = You have not yet chosen which paper counts. The last one is shown.
marks-unused-decisions = These decisions fit no pupil, paper or answer, or give more points than the question is worth. They were not applied: { $numbers }.
marks-other-worksheet = The worksheet “{ $marked }” was marked. “{ $other }” also has names from this class, and was left out.
homework-questions = Questions { $first }–{ $last }
answer-file-without-scripts = This viewer cannot show the questions. Open the file in a browser such as Chrome, Firefox or Safari. On an iPhone or iPad, ask your teacher for a link to the file, or use a computer.
