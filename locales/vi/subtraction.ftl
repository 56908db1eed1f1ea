## Rules

takes-any = bao nhiêu vật tùy ý
takes-at-least = ít nhất { $min } vật
takes-exactly = đúng { $take } vật
takes-range = từ { $min } đến { $max } vật
takes-per-pile = từ { $min } đến m vật (m của các đống lần lượt là { $limits })
takes-set = một số vật thuộc danh sách ({ $takes })
takes-squares = một số vật là số chính phương (1, 4, 9, 16…)
takes-primes = một số vật là số nguyên tố (2, 3, 5, 7…)
takes-powers-of-two = một số vật là lũy thừa của hai (1, 2, 4, 8…)
takes-fibonacci = một số vật là số Fibonacci (1, 2, 3, 5, 8…)
last-move-wins = Ai đi nước cuối cùng thì thắng.
last-move-loses = Ai đi nước cuối cùng thì thua.
rules-one-pile = Mỗi lượt bốc { $takes }. { $ending }
rules-many-piles = Mỗi lượt chọn một đống và bốc { $takes }. { $ending }
take = bốc { $take }
take-from = bốc { $take } từ đống { $pile }
take-leaving = { $action }, còn lại { $leaves }

## Exercises

question-one-pile = Một đống có { $size } vật. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy nêu một nước đi thắng.
question-many-piles = Số vật trong các đống là: { $sizes }. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy nêu một nước đi thắng: bốc bao nhiêu và từ đống nào.

## The verdict

summary-win = Đây là thế thắng cho người đến lượt: { $action }.
summary-loss = Đây là thế thua cho người đến lượt: đi nước nào thì đối thủ cũng có thể thắng.
summary-over-win = Ván chơi đã kết thúc, và người đến lượt đã thắng.
summary-over-loss = Ván chơi đã kết thúc, và người đến lượt đã thua.
no-move = Phải bốc ít nhất { $min }, mà không đống nào có đủ. Vậy nước cuối cùng đã được đi.

## Theory

theory-classic = Một người bốc bao nhiêu thì người kia cũng có thể bốc bù cho đủ { $modulus }, và cuối cùng lấy được vật sau chót. Vì thế các thế thua là { $losing }…: chúng có số dư 0 khi chia cho { $modulus }.
theory-classic-misere = Một người bốc bao nhiêu thì người kia cũng có thể bốc bù cho đủ { $modulus }. Theo luật misère, mục tiêu là để lại vật sau chót chứ không phải lấy nó. Vì thế các thế thua là { $losing }…: chúng có số dư 1, chứ không phải 0, khi chia cho { $modulus }.
theory-nim = Đây là trò chơi Nim. Có thể bớt một đống xuống bất kỳ số vật nào nhỏ hơn, nên giá trị Grundy của đống chính là số vật của nó.
theory-remainders = Một người bốc bao nhiêu từ một đống thì người kia cũng có thể bốc bù cho đủ { $modulus }. Vì thế chỉ cần xét số dư của đống khi chia cho { $modulus }: đó là giá trị Grundy của nó.
theory-remainders-per-pile = Một người bốc bao nhiêu từ một đống thì người kia cũng có thể bốc bù cho đủ m + 1 của đống đó. Vì thế chỉ cần xét số dư của đống khi chia cho m + 1: đó là giá trị Grundy của nó.
theory-runs = Một người bốc bao nhiêu từ một đống thì người kia cũng có thể bốc bù cho đủ { $min } + { $max } = { $modulus }. Vì thế hãy chia số vật cho { $modulus }. Giá trị Grundy là thương khi chia số dư đó cho { $min }.
theory-runs-per-pile = Một người bốc bao nhiêu từ một đống thì người kia cũng có thể bốc bù cho đủ { $min } + m của đống đó. Vì thế hãy chia số vật cho tổng này. Giá trị Grundy là thương khi chia số dư đó cho { $min }.
theory-runs-unlimited = Mỗi lượt bốc ít nhất { $min }. Vì thế giá trị Grundy của một đống là thương khi chia số vật cho { $min }.
theory-powers-of-two = Không lũy thừa nào của hai chia hết cho 3, nên mỗi nước đi đều làm đổi số dư của đống khi chia cho 3; còn bốc 1 hoặc 2 thì đến được mọi số dư nhỏ hơn. Số dư đó là giá trị Grundy của đống.
theory-graph = Vẽ đồ thị: mỗi số vật của đống là một đỉnh, mỗi nước đi là một cung. Đi từ 0 trở lên, gán cho mỗi đỉnh giá trị Grundy: số nhỏ nhất, kể từ 0, mà không cung nào của nó dẫn tới. Các đỉnh có giá trị 0 tạo thành nhân của đồ thị: không cung nào nối hai đỉnh trong nhân, và mọi đỉnh khác đều có cung đi vào nhân.

## Values

values-classic-win = Chia: { $division }. Số dư khác { $losing }, nên đây là thế thắng.
values-classic-loss = Chia: { $division }. Số dư bằng { $losing }, nên đây là thế thua.
values-rules-of = Xét luật của đống { $pile }; các đống khác được gán nhãn theo cùng cách.
values-labels = Các đỉnh từ 0 đến { $last } nhận giá trị { $labels }.
values-kernel = Nhân bắt đầu bằng: { $sizes }
values-misere-kernel = Với luật misère, bỏ các đỉnh không còn nước đi. Nhân của phần còn lại là các đỉnh có giá trị 1: { $sizes }
values-pile = Đống { $pile }: { $working }
values-other-piles = Còn { $count } đống nữa được tính theo cùng cách.
values-not-zero = Giá trị khác 0, nên đây là thế thắng.
values-zero = Giá trị bằng 0, nên đây là thế thua.
working-size = Đống có { $size } vật mang giá trị { $value }.
working-division = { $division }, nên giá trị là { $value }.
working-two-divisions = { $first }, và { $second }, nên giá trị là { $value }.
working-period = { $size } = { $periods } × { $length } + { $same }, nên giá trị giống như ở đỉnh { $same }, tức là { $value }.
period = Mỗi lượt bốc nhiều nhất { $longest }, nên mỗi giá trị được xác định bởi chừng ấy giá trị đứng trước nó. Dãy gồm chừng ấy giá trị kể từ đỉnh { $start } lặp lại kể từ đỉnh { $again }. Vậy từ đỉnh { $start } trở đi, các giá trị tuần hoàn với chu kỳ { $length }.

## The digit sum

digit-sum-how = Viết các giá trị trong hệ nhị phân. Dưới mỗi cột, ghi 1 nếu cột có một số lẻ chữ số một, và ghi 0 nếu không:
row-pile = đống { $pile }
row-other-piles = tổng digit của { $count } đống còn lại
row-sum = tổng digit
digit-sum-win = Tổng digit là { $sum }, hay ({ $digits }) khi viết từ chữ số thấp nhất. Nó khác 0, nên đây là thế thắng.
digit-sum-loss = Tổng digit là { $sum }, hay ({ $digits }) khi viết từ chữ số thấp nhất. Vậy đây là thế thua.
digit-sum-misere = Tổng digit là { $sum }, hay ({ $digits }) khi viết từ chữ số thấp nhất.

## Misère play

misere-one-pile-win = Theo luật misère, một đống duy nhất là thế thua khi có giá trị 1, chứ không phải 0 như luật thường. Giá trị ở đây là { $sum }, nên đây là thế thắng.
misere-one-pile-loss = Theo luật misère, một đống duy nhất là thế thua khi có giá trị 1, chứ không phải 0 như luật thường. Giá trị ở đây là { $sum }, nên đây là thế thua.
misere-all-small-win = Mọi giá trị đều là 0 hoặc 1. Ở đây luật misère khác luật thường: tổng digit 1 mới là thua, chứ không phải 0. Tổng digit là { $sum }, nên đây là thế thắng.
misere-all-small-loss = Mọi giá trị đều là 0 hoặc 1. Ở đây luật misère khác luật thường: tổng digit 1 mới là thua, chứ không phải 0. Tổng digit là { $sum }, nên đây là thế thua.
misere-one-large = Chỉ có một giá trị từ 2 trở lên, nên tổng digit { $sum } là thế thắng, như ở luật thường. Nhưng nước đi nào chỉ để lại các giá trị 0 và 1 thì phải cho tổng digit 1, chứ không phải 0. Đó là chỗ luật misère khác luật thường.
misere-many-large-win = Luật misère chỉ khác luật thường khi mọi giá trị đều là 0 hoặc 1. Ở đây có nhiều giá trị từ 2 trở lên, nên quy tắc thường vẫn đúng: tổng digit { $sum } khác 0, và đây là thế thắng.
misere-many-large-loss = Luật misère chỉ khác luật thường khi mọi giá trị đều là 0 hoặc 1. Ở đây có nhiều giá trị từ 2 trở lên, nên quy tắc thường vẫn đúng: tổng digit là { $sum }, và đây là thế thua.

## The move, and play after it

move-classic = Vậy hãy { $action }, còn lại { $division }.
move-one-pile = Vậy hãy { $action }, còn lại { $leaves }, ứng với giá trị { $value }.
move-many-piles = Vậy hãy { $action }, còn lại { $leaves }. Giá trị của đống đó đổi từ { $old } thành { $value }, và tổng digit trở thành { $sum }.
move-resist = Không có nước đi thắng. Để cầm cự lâu nhất, hãy { $action }, còn lại { $leaves }: khi đó ván chơi kéo dài { $length } nước đi, kể cả nước này.
move-any = Không có nước đi thắng. Một nước đi hợp lệ là { $action }, còn lại { $leaves }.
strategy-classic-win = Từ đó trở đi, khi đối thủ bốc t, hãy bốc { $modulus } − t.
strategy-classic-loss = Chừng nào còn vật, khi bạn bốc t thì đối thủ có thể bốc { $modulus } − t.
goal-one-pile = một đống có giá trị { $value }
goal-normal = tổng digit 0
goal-misere = tổng digit 0 khi còn giá trị từ 2 trở lên, và 1 khi không còn
strategy-win = Từ đó trở đi, mỗi nước của bạn hãy để lại { $goal }.
strategy-loss = Đối thủ thắng bằng cách luôn để lại cho bạn { $goal }.
strategy-pairing = Nếu việc bốc t làm tăng số dư của một đống, thì bốc { $modulus } − t từ chính đống đó sẽ đưa số dư về như cũ.
strategy-pairing-per-pile = Nếu việc bốc t làm tăng số dư của một đống, thì bốc m + 1 − t từ chính đống đó sẽ đưa số dư về như cũ.
