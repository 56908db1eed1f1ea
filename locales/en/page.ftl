language-name = English

## The page at /app. It fills in variables, and knows no other Fluent syntax.

page-views = Sections
page-view-games = Games
page-view-play = Play
page-view-understand = Understand
page-view-homework = Set homework
page-view-mark = Mark
page-language = Language
page-for-programmers = For programmers: the API
page-working = Working…
page-cancel = Cancel
page-retry = Try again
page-previous = Previous
page-next = Next
page-problem-cancelled = Cancelled.
page-problem-unreachable = The service cannot be reached.

## Choosing a game

page-game = Game
page-drawn = It is a draw.
page-games-title = Choose a game
page-own-game = Your own game
page-exam-one-pile = State exam: one pile
page-exam-two-piles = State exam: two piles
page-exam-shrinking = State exam: a shrinking pile
page-field-kind = Moves
page-kind-range = Take from … to …
page-kind-list = Take a number from a list
page-kind-description = Describe them in a line
page-field-min = Smallest take
page-field-m = Largest take
page-field-takes = Allowed takes
page-field-ruleset = Description
page-field-piles = Piles
page-field-convention = Who makes the last move
page-convention-normal = wins
page-convention-misere = loses
page-hint-m = Leave it empty for no limit.
page-hint-list = Numbers, with commas between them.
page-hint-ruleset = The moves, then the end. -2 takes two, +1 adds one, *2 doubles. For example: -1, /2; win if total <= 10
page-play-this = Play this game
page-starting-piles = Starting piles
page-set-piles = Set

## Playing

page-piles = Piles
page-pile = Pile { $pile }
page-opponent = Opponent
page-opponent-easy = Computer: easy
page-opponent-good = Computer: good
page-opponent-perfect = Computer: perfect
page-opponent-friend = A friend beside you
page-begins = Who begins
page-side-you = You
page-side-service = Computer
page-side-first = First player
page-side-second = Second player
page-turn-you = Your move
page-turn-service = The computer's move
page-turn-first = The first player's move
page-turn-second = The second player's move
page-won-you = You have won!
page-won-service = The computer has won
page-won-first = The first player has won
page-won-second = The second player has won
page-undo = Undo
page-start-again = Start again
page-hint = Hint
page-moves = Moves
page-review = Review
page-show-review = Review the moves
page-hide-review = Hide the review
page-blunder = A mistake.
page-move-pile = From pile number
page-move-take = How many to take
page-move-to = The piles after your move
page-move-memory = What the game then remembers (optional)
page-make-move = Move

## Understanding

page-status-win = Win.
page-status-loss = Loss.
page-status-draw = Draw.
page-show-solution = Explanation
page-show-line = Best play
page-show-numbers = Number line
page-show-graph = Graph
page-show-survey = For which sizes?
page-show-arcs = Any graph
page-line-step = Move { $step } of { $count }.
page-line-goes-on = The game goes on.
page-losing-sizes = With one pile, the player to move loses at: { $sizes }
page-no-number-line = In this game one pile has no value of its own, so there is no number line. Try this:
page-graph-too-large = This graph is too large to draw. Try smaller piles.
page-kernels = Kernels
page-some-kernels = Some of the kernels
page-no-kernel = None was found.
page-arcs = Arcs
page-hint-arcs = One on each line, such as a -> b
page-survey-range = Piles, with a range
page-hint-range = Such as 7, 1..69, or 7, S
page-survey-outcome = Who wins
page-outcome-win = The first player
page-outcome-loss = The second player
page-outcome-draw = Nobody
page-outcome-any = It does not matter
page-survey-length = Moves in the game
page-hint-length = Of both players, such as 3 or 2..4
page-survey-pick = What to find
page-pick-all = All of them
page-pick-least = The least
page-pick-greatest = The greatest
page-pick-two-least = The two least
page-pick-two-greatest = The two greatest
page-pick-least-and-greatest = The least and the greatest
page-pick-count = How many there are
page-pick-sum = Their sum
page-survey-poor-move = After a poor first move, the second player wins at once
page-survey-grid = Who wins from each start

## Setting homework

page-homework-title = Set homework
page-homework-lead = Every pupil gets a variant of their own. This browser keeps what you enter until you clear it; the server keeps nothing.
page-class = The class
page-class-list = Names
page-hint-class-list = One pupil on each line, or rows copied from a gradebook with ids and emails. Or just the number of pupils.
page-hint-seed = It decides the variants. Keep it from the pupils.
page-question = Question { $number }
page-add-question = Add a question
page-remove = Remove
page-chosen-game = The chosen game ({ $title })
page-field-pile-count = Piles
page-field-min-size = Smallest pile
page-field-max-size = Largest pile
page-field-status = Positions
page-field-points = Points
page-drawn-mixed = Mixed
page-drawn-win = Wins
page-drawn-loss = Losses
page-what-to-ask = What to ask
page-ask-status = Win or loss
page-ask-move = A winning move
page-ask-winning-moves = All winning moves
page-ask-nim-sum = The nim-sum
page-ask-losing-sizes = The losing sizes
page-ask-grundy-values = The Grundy values
page-ask-kernel = The kernel of the graph
page-ask-game = A whole game
page-ask-formula = A rule for the losing positions
page-ask-starts = For which sizes?
page-sample = A sample: the first variant
page-download = Or download
page-file-handouts = Handouts
page-file-key = The key
page-file-workbook = Workbook
page-file-moodle = Moodle file
page-hint-files = Open the handouts and the key in a browser to print them. Where pupils can reach the service, each handout has its link as a QR code.

## Marking

page-mark-title = Mark homework
page-mark-lead = Paste the pupils' messages, or drop a file with their answers. The server keeps nothing.
page-drop = Or drop a workbook or a form's export here
page-hint-drop = .xlsx, .ods or .csv
page-columns = Which column is which
page-column-unset = Not chosen
page-choose-answers = These columns are not ours. Choose which of them hold the answers.
page-choose-piles = Now choose the column with the piles, or type the piles that everyone had.
page-worksheet = Worksheet
page-hint-worksheet = Its title or number, if another one was taken.
page-charset = Encoding of a .csv file
page-charset-unset = Unicode
page-charset-windows-1251 = Windows, Cyrillic
page-charset-windows-1258 = Windows, Vietnamese
page-charset-windows-1252 = Windows, Western
page-results = Results
page-figure-marked = Marked
page-figure-mean = Mean score
page-figure-unreadable = Need a person
page-figure-errors = Not marked
page-file-marked = Download the marked file
page-totals = Totals
page-pupil = Pupil
page-score = Score
page-row = Row { $number }
page-slips = The commonest slips
page-to-read = Answers that need a person
page-nothing = None.
page-more-rows = The rest are in the marked file.
page-choose-rules = The sheet does not say which game it is. Choose the rules.
page-rules = Rules
page-rules-unset = As the sheet says
page-rules-used = Marked by these rules
page-piles-column = Column with the piles
page-piles-for-all = Or the piles that everyone had
page-question-count = Number of questions to choose columns for
page-open-to-mark = Open the homework that you saved. A sheet that holds its own positions needs none.
page-messages = Pupils' messages
page-hint-messages = Paste them all as they are. The codes in them are found.
page-against = Mark the file against
page-against-homework = The homework that is open
page-against-sheet = The positions in the file itself
page-file-slips = Marks and slips to print
page-file-register = Marks as a workbook
page-missing = Nothing came from: { $names }
page-unmatched = Not marked, as these names fit no pupil or several: { $names }

## A homework's own material, and its way out

page-homework-title-field = Title
page-homework-lang-field = Written in
page-homework-seed-field = Code word
page-named-count = Pupils: { $count }.
page-numbered-count = Numbered variants, without names: { $count }.
page-earlier-game = The game that was chosen earlier
page-question-kind = Kind
page-question-kind-drawn = A position for each pupil
page-question-kind-exam = State exam 19–21, a game for each
page-question-kind-own-exam = State exam 19–21, on your game
page-question-kind-graph = The kernel of your graph
page-question-kind-text = A question that you mark
page-field-exam = Game
page-field-graph = Arcs
page-field-text = Your own text
page-own-words = Tell it in your own words
page-hint-text = It replaces the position and the rules. Write { $piles } where the sizes go.
page-hint-only-text = The answers come to you, and you give the points.
page-ask-text = A free answer
page-open-homework = Open a saved homework
page-problem-no-homework = This file is no saved homework, or its text is not UTF-8. Choose the .json file that this page saved.
page-clear-homework = Clear
page-confirm-clear = Remove the class, the questions and the pupils' answers from this browser?
page-step-save = 1. Save it
page-hint-save = You will need this small file to mark the answers.
page-homework-code = Homework { $code }.
page-save-homework = Save the homework
page-step-send = 2. Hand it out
page-hint-links = Send each pupil their own link. They answer on a phone, and send you back a code.
page-only-this-computer = These links open only on this computer. Give your pupils the answer file instead.
page-show-links = Show the links
page-links = The pupils' links
page-copy = Copy
page-copied = Copied.
page-file-key-workbook = The key as a workbook
page-with-solutions = Worked solutions in the key

## A pupil's own homework

page-view-work = Homework
page-work-lead = Your answers stay on this device until you send the code at the end.
page-worth = points: { $points }
page-hand-in = Hand in
page-empty-count = Boxes still empty: { $count }.
page-unread-count = Answers that cannot be read yet: { $count }.
page-get-code = Get my code
page-your-code = Your code
page-send-code = Send this code to your teacher, by chat or mail. If you change an answer, send the new code.
page-erase-answers = Erase my answers
page-confirm-erase = Erase your answers from this device?

## The board

page-pin = Stick { $number }
page-pin-in = Stick { $number } of pile { $pile }
page-no-such-move = These cannot be taken
page-how-sticks = Tap a numbered stick to take that many.
page-how-pins = Tap the neighbouring sticks that you want, and then take them.
page-how-gaps = Tap a dotted line to split the pile there.
page-type-a-move = Type a move
page-hint-next-game = This holds once you start again.
page-endless = This is a draw: neither side can force a win.
page-total = Total: { $total }.
page-limit = This move may take up to { $most }.
page-role-first = This move is by the first player's rules.
page-role-second = This move is by the second player's rules.

## A game of one's own

page-view-own = Your own game
page-own-lead = Change the rules of the present game, or describe a new one in a line.
page-change-rules = Change the rules
page-understand-this = Who wins, and why?
page-examples = Examples to start from
page-example-race = A race to a total
page-example-overshoot = Going too far loses
page-example-half = Take at most half
page-example-divisor = Take a divisor
page-example-split = Split a pile
page-example-two = Two piles in one move
page-example-ordered = Piles with different rules
page-example-memory = Do not repeat the last take
page-example-roles = Each player has different moves
page-example-each = From every pile at once
page-example-choose = From one or two piles
page-example-row = Neighbours in a row
page-example-octal = An octal code

## The formula

page-show-formula = Formula
page-rule-proved = Proved
page-rule-seen = Only seen, not proved
page-rule-unknown = No rule was found
page-losses = The losing positions
page-hint-losses = In a filled square the player to move loses.
page-hint-marked = In the framed one your rule is wrong.
page-own-rule = Try your own rule
page-hint-rule-one = When does the player to move lose? Write words, such as “multiples of 5”, or a condition on the pile n, such as n % 5 == 2
page-hint-rule-many = When does the player to move lose? Write words, such as “both odd”, or a condition on the piles a, b…, such as (a + b) % 5 == 2
page-try-rule = Try it
page-claim-proved = Your rule is right. It is proved for every size.
page-claim-undecided = No counterexample was found, but the rule could not be proved.
page-claim-refuted-win = Your rule is wrong at { $piles }: it says a loss, but the player to move wins.
page-claim-refuted-loss = Your rule is wrong at { $piles }: the player to move loses, and your rule misses it.
page-claim-refuted-draw = Your rule is wrong at { $piles }: it says a loss, but this is a draw.
page-why = Why it is so
page-zoom-in = Larger
page-zoom-out = Smaller
page-line-step-open = Move { $step }.

## The state exam

page-task = Task { $number }
page-task-form = How it is put
page-task-form-quick-loss = Whatever the first player does
page-task-form-poor-move = After a poor first move
page-task-quick-loss = Find the least start at which the first player cannot win at once, and after any move the second player can.
page-task-poor-move = The first player made a poor move, and the second then won at once. Find the least start at which this can happen.
page-task-second-move = Find the two least starts at which the first player cannot win at once, but can win with their second move however the other plays.
page-task-two-moves = Find the least start at which the second player can win with their first or second move, but cannot be sure of winning with the first.
page-task-answer = Answer: { $sizes }
page-task-no-answer = No start in this range fits.
page-task-solution = Solution
page-own-question = Ask a question of your own

## The class, and the way to final marks

page-questions = Questions { $first }–{ $last }
page-variant = Variant { $number }
page-pupil-variant = Variant
page-pupil-name = Name
page-pupil-id = ID
page-pupil-email = Email
page-open-class = Open a gradebook's export
page-list-understood = Pupils in this list: { $count }
page-list-leaves-out = If this list becomes the class, these pupils leave it: { $names }
page-add-to-class = Add them to the class
page-use-as-class = Make this the class
page-confirm-remove-pupil = Remove { $name } from the class? Their answers will no longer be marked.
page-first-pupils-only = Only the first { $count } are shown. To change the others, open a new list.
page-new-homework = New homework
page-confirm-new-homework = Start a new homework for this class? The pasted messages and any unsaved changes will be gone.
page-confirm-open = The homework that is open has changes that you have not saved. Replace it?
page-saved-file-is-old = Your saved file is out of date. Save the homework again.
page-not-saved = You have not saved this homework yet.
page-links-are-spoilt = With this change, answers from the links that you handed out can no longer be marked.
page-restore-questions = Restore the questions
page-teacher-not-kept = This browser cannot keep your work. Save the homework before you close or reload the page.
page-pupil-not-kept = This browser cannot keep your answers. Get your code before you close or reload the page.
page-remove-file = Leave out { $name }
page-file-gradebook = Totals for the gradebook
page-marks-are-final = The marks are final
page-hint-final = Nothing is left to decide. Download the totals for your gradebook.
page-left-to-decide = Left to decide: { $count }
page-skip = Later
page-written = Written:
page-right-answer = A right answer:
page-also-written-by = The same was written by: { $names }
page-means-win = It means a win
page-means-loss = It means a loss
page-is-right = Right
page-is-wrong = Wrong
page-wrong-for-all = Wrong for all who wrote it
page-read-it-as = Or say what it means
page-read-so = Read it so
page-points-of = { $earned } of { $points }
page-comment = A comment for the slip
page-set-points = Give these points
page-need-points = Write a number from 0 to { $most }.
page-take-points-back = Undo my points
page-hint-change-mark = Press any mark to change it.
page-more-pupils = Show more pupils
page-line = Line { $number }
page-this-counts = This one counts
page-set-aside = Set it aside
page-give-to = It belongs to
page-undecided-several-papers = Different papers came from this pupil. Which one counts?
page-code-in-another-row = This pupil's code came in a row that names another pupil. Whose paper is it?
page-undecided-unknown-pupil = This paper fits no pupil of the class, or several. Whose is it?
page-undecided-damaged-code = This code is cut short or changed. Ask for it again, and set this one aside.
page-undecided-damaged-row = This row cannot be read, as the note below says. Mend the file and drop it again, or set the row aside.
page-decisions = Your decisions: { $count }
page-undo-decision = Undo
page-undo-last-decision = Undo the last decision
page-fits-nothing = It fits nothing that is here now.
page-paper-counts = the paper { $id } counts
page-paper-set-aside = The paper { $id } is set aside
page-list-not-used = The list that you pasted is not in the class yet. Press a button under it.

## More of playing and asking

page-problem-fault = This page has failed, through no fault of yours or of the service. Reload it. The cause: { $cause }
page-copy-by-hand = The browser did not allow it. The text is selected: copy it yourself.
page-next-hint = Next hint
page-all-moves = More moves
page-over-at-the-start = With these piles the game is over before it begins
page-range-used = That is { $range }.
page-question-kind-fixed = The same position for all
page-field-length = Moves in the game
page-answers-too-long = The answers are too long for one code. Shorten the longest.
page-your-name = Choose your name
page-no-readings = There is no connection, so your answers are not read back to you. You can still get your code.
page-file-answer = The answer file
page-hint-answer-file = Send the class this one file, by chat or on a course page. It needs no server. Each pupil picks their name, answers, and sends you back a code.
page-links-heading = A link for each pupil
page-lost-link = Did you come here for a homework? Then your link has lost its end. Copy the whole of it, or ask your teacher for it again.
